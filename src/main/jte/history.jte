@import dev.sextant.history.Change
@import dev.sextant.history.Commit
@import dev.sextant.history.LineLog
@import dev.sextant.history.Log
@import dev.sextant.model.Words
@import dev.sextant.web.GitUrls
@import dev.sextant.web.HistoryPage
@import dev.sextant.web.Messages
@import dev.sextant.web.Urls
@param HistoryPage page
!{String path = page.place().path();}
!{LineLog lines = page.lines();}
!{Log log = page.log();}
@template.layout(title = "History of " + path, assets = "history.css", content = @`
<div class="heading">
  @template.switcher()
  <h1 class="crumbs">History of @template.crumbs(path = path, linked = true)</h1>
  <div class="actions">
    @if(page.isOfAFile())
      <form class="trace" action="${Urls.at(Urls.history(path), null)}">
        @if(page.revision() != null)<input type="hidden" name="r" value="${page.revision()}">@endif
        <input name="lines" value="${page.askedLines()}" aria-label="Lines or a function" placeholder="12-30, or a function"
            autocomplete="off" autocapitalize="off" spellcheck="false">
        <button class="button">Trace</button>
      </form>
    @endif
    @if(lines == null && log.entries().size() > 1)
      <button class="button" form="compare">Compare</button>
    @endif
    @if(!page.isUncommitted())<a class="button" href="${GitUrls.feed(path)}" type="application/rss+xml">RSS</a>@endif
  </div>
</div>
@if(page.isUncommitted())
  <div class="empty">
    <p>${Words.nameOf(path)} has no commit yet.</p>
    @if(page.stagedFrom() != null)
      <p>It was renamed, so its past is in <a href="${Urls.history(page.stagedFrom())}">the history of ${page.stagedFrom()}</a>.</p>
    @endif
  </div>
@elseif(log.entries().isEmpty())
  <div class="empty"><p>The history ends before this page.</p></div>
@elseif(lines != null)
  <p class="reading">
    The commits that changed
    @if(lines.range().name() != null)<code>${lines.range().name()}</code>, at @endif
    <a href="${Urls.line(path, lines.range().first())}">@if(lines.range().first() == lines.range().last())line ${lines.range().first()}@else lines ${lines.range().first()} to ${lines.range().last()}@endif</a>.
    See instead
    @if(lines.function() != null)
      <a href="${Urls.with(Urls.history(path), "lines", "@" + lines.range().first())}">all of <code>${lines.function().name()}</code></a>, or
    @endif
    <a href="${Urls.history(path)}">the whole file</a>.
  </p>
  @for(Log.Entry entry : log.entries())
    !{Commit commit = entry.commit();}
    !{Change change = page.change(entry);}
    <section class="card traced" id="${commit.shortId()}">
      <header>
        <a href="${page.commitUrl(entry)}"><code>${commit.shortId()}</code></a>
        <div class="said">@template.logMessage(page = page, entry = entry)</div>
        <span class="end">${commit.author().name()} · ${Messages.day(commit.author().time())}</span>
      </header>
      @if(change != null && entry.hunks().isEmpty())
        <p class="remark">This difference is too long for this page. <a href="${page.commitUrl(entry)}">See the commit</a></p>
      @elseif(change != null)
        ${page.table(entry, change)}
      @endif
    </section>
  @endfor
@else
  <form id="compare" class="card" action="${GitUrls.diff(path)}">
  <table id="revisions" class="log">
    <tr><th>Commit</th><th title="Choose two, and press Compare">From, to</th><th>Date</th><th>Author</th><th>Message</th><th><span class="unseen">Links</span></th></tr>
    @for(int row = 0; row < log.entries().size(); row++)
      !{Log.Entry entry = log.entries().get(row);}
      !{Commit commit = entry.commit();}
      <tr id="${commit.shortId()}">
        <td><a href="${page.commitUrl(entry)}"><code>${commit.shortId()}</code></a></td>
        <td><input type="radio" name="r1" value="${page.side(entry)}" checked="${page.isChosen("r1", row)}" aria-label="Compare from ${commit.shortId()}">
          <input type="radio" name="r2" value="${page.side(entry)}" checked="${page.isChosen("r2", row)}" aria-label="Compare to ${commit.shortId()}"></td>
        <td class="quiet" title="${Words.time(commit.author().time())}">${Messages.day(commit.author().time())}</td>
        <td class="author" title="${commit.author().nameAndEmail()}">${commit.author().name()}</td>
        <td class="said">@template.logMessage(page = page, entry = entry)</td>
        <td class="further">
          @if(page.diffUrl(entry) != null)<a href="${page.diffUrl(entry)}">Diff</a>@endif
          @if(page.viewUrl(entry) != null)<a href="${page.viewUrl(entry)}">View</a>@endif
        </td>
      </tr>
    @endfor
  </table>
  </form>
@endif
@if(!log.more() && page.place().isShallow())
  <p class="notice">This repository is a shallow clone, so its earliest commits are missing. <code>git fetch --unshallow</code> gets them.</p>
@endif
<nav class="pager" aria-label="Pages">
  @if(page.newerUrl() != null)<a class="button" rel="prev" href="${page.newerUrl()}">Newer</a>@endif
  @if(page.olderUrl() != null)<a class="button" rel="next" href="${page.olderUrl()}">Older</a>@endif
</nav>
`)
