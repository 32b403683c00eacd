@import dev.sextant.web.SkippedPage
@import dev.sextant.web.Urls
@import dev.sextant.model.Words
@param SkippedPage page
@template.layout(title = Words.nameOf(page.path()) + " in " + Words.folderOf(page.path()), width = "full", content = @`
<div class="heading filebar">
  @template.switcher(manifest = page.manifest(), path = page.path())
  <h1 class="crumbs">@template.crumbs(path = page.path())</h1>
  <span class="quiet">${Words.size(page.entry().size())}</span>
  <span class="tag">${page.skip().label()}</span>
  <div class="actions">@template.gitActions(manifest = page.manifest(), path = page.path())</div>
</div>
<div class="empty">
  @if(page.isImage())
    <img src="${Urls.raw(page.path())}" alt="${Words.nameOf(page.path())}">
  @endif
  <h2>This file is listed, but not searched</h2>
  <p>${page.skip().explanation()}</p>
  @if(page.skip().isDownloadable())
    <a class="button" href="${Urls.download(page.path())}">Download</a>
  @endif
</div>
`)
