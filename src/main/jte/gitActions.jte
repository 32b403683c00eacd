@import dev.sextant.history.Commit
@import dev.sextant.history.Forge
@import dev.sextant.store.Manifest
@import dev.sextant.web.Asset
@import dev.sextant.web.GitActions
@import dev.sextant.web.GitView
@import dev.sextant.web.Urls
@param Manifest manifest
@param String path
!{GitActions git = GitView.actions(manifest, path);}
@if(git != null)
  !{Forge forge = git.forge();}
  @if(git.past() != null)
    <a class="tag draft" href="${git.latest()}" title="This is the commit ${Commit.shorten(git.commit())}, which is not indexed. Go to the indexed version.">See latest</a>
  @elseif(git.draftPart() != null)
    <span hidden data-load="${git.draftPart()}"></span>
  @endif
  @if(git.hasLines())
    <a class="button" id="blame" href="${git.blameToggle()}" data-key="b" data-part="${git.blamePart()}"
        aria-current="${git.isBlamed() ? "true" : null}" title="Show or hide blame">Blame</a>
  @endif
  <a class="button" id="history" href="${Urls.history(path)}">History</a>
  @if(git.hasLines())
    <a class="button" id="line-history" href="${Urls.history(path)}" title="The history of the selected lines" hidden>of lines</a>
    <script type="module" src="${Asset.url("git.js")}"></script>
  @endif
  <a class="button" id="permalink" href="${git.permalink()}" data-key="y" title="Link to this at its commit">Permalink</a>
  @if(forge != null)
    <a class="button" id="forge" href="${git.on(forge)}" data-range="${forge.rangeSign()}" rel="noreferrer">${forge.name()}</a>
  @endif
@endif
