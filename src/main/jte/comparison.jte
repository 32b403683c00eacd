@import dev.sextant.history.Change
@import dev.sextant.history.Comparison
@import dev.sextant.history.FileDiff
@import dev.sextant.model.Words
@import dev.sextant.web.DiffFormat
@import dev.sextant.web.DiffView
@import dev.sextant.web.GitUrls
@import dev.sextant.web.Urls
@param DiffView view
!{Comparison comparison = view.comparison();}
<div class="heading changes">
  <h2>
    @if(comparison.files().size() < comparison.total() && !comparison.files().isEmpty())
      ${Words.number(comparison.start() + 1)} to ${Words.number(comparison.start() + comparison.files().size())} of
    @endif
    ${Words.count(comparison.total(), "file")}
  </h2>
  <nav class="actions" aria-label="Format">
    @for(DiffFormat format : view.formats())
      <a class="button" href="${view.url(format)}" aria-current="${format == view.format() ? "true" : null}">${format.title()}</a>
    @endfor
  </nav>
</div>
@if(comparison.files().size() > 1)
  <ul class="touched">
    @for(FileDiff file : comparison.files())
      <li><a href="#${GitUrls.anchor(file.change().path())}">${file.change().path()}</a> @template.diffCounts(file = file)</li>
    @endfor
  </ul>
@endif
@for(FileDiff file : comparison.files())
  !{Change change = file.change();}
  <section class="card changed" id="${GitUrls.anchor(change.path())}">
    <header>
      <h3><a href="${change.after() == null ? view.beforeUrl(change) : view.afterUrl(change)}">${change.path()}</a></h3>
      @template.diffCounts(file = file)
      @if(change.formerPath() != null)<span class="quiet former">was ${change.formerPath()}</span>@endif
      @if(change.changesMode())<span class="quiet">mode ${change.before().mode()} to ${change.after().mode()}</span>@endif
      <span class="end">
        @if(change.after() != null && !file.hunks().isEmpty())<a href="${GitUrls.blame(change.path(), comparison.after())}">Blame</a>@endif
        <a href="${Urls.at(Urls.history(change.path()), change.latest().isSubmodule() ? change.latest().object() : comparison.after())}">History</a>
      </span>
    </header>
    @if(!file.hunks().isEmpty())
      ${view.table(file)}
    @else
      <p class="remark">${view.remark(file)}
        @if(view.hasOwnPage(file))
          <a href="${view.ownUrl(change)}">Show it</a>
        @elseif(file.omission() != null)
          @if(change.before() != null)<a href="${view.beforeUrl(change)}">Before</a>@endif
          @if(change.after() != null)<a href="${view.afterUrl(change)}">After</a>@endif
        @endif
      </p>
    @endif
  </section>
@endfor
<nav class="pager" aria-label="Pages">
  @if(view.earlierUrl() != null)<a class="button" rel="prev" href="${view.earlierUrl()}">Earlier files</a>@endif
  @if(view.laterUrl() != null)<a class="button" rel="next" href="${view.laterUrl()}">More files</a>@endif
</nav>
