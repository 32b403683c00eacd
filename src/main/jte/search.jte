@import dev.sextant.search.FileMatches
@import dev.sextant.web.Row
@import dev.sextant.web.SearchPage
@import dev.sextant.web.Urls
@import dev.sextant.web.Viewpoint
@import dev.sextant.model.Words
@param SearchPage page
@template.layout(title = page.query(), query = page.query(), content = @`
@template.reading(parsed = page.counts().parsed(), literalUrl = page.literalUrl())
@template.stopped(limit = page.counts().summary().stopped())
!{var coverage = page.counts().summary().coverage();}
@if(coverage != null)
  <p class="notice calm">A compiler saw ${Words.number(coverage.compiled())} of the ${Words.count(coverage.files(), "source file")} in question.
    Only definitions in those are judged; a name that any other code spells counts as used.
    Calls from outside the index, as from a system template, are not seen.</p>
@endif
@if(page.files().isEmpty() && page.nextUrl() == null)
  <div class="empty">
    <h1>Nothing found in ${Words.count(page.searched(), "file")}</h1>
    <p>Lower case matches any case, and quotes make any text literal.</p>
    <a class="button" href="${Urls.HELP}">How to write a query</a>
  </div>
@else
  <div class="results">
    <div>
      @for(FileMatches file : page.files())
        ${Viewpoint.of(file, @`
        !{String more = Urls.more(file.file().path(), page.query());}
        <section class="${file.lines().isEmpty() && file.commits().isEmpty() ? "card bare" : "card"}">
          <header>
            @template.pathLink(path = file.file().path())
            @template.revs(file = file)
            @if(file.matchingLines() > 0)
              <a class="end" href="${more}" title="Every matching line of this file (${file.tier()} tier)">${Words.count(file.matchingLines(), "line")}</a>
            @endif
          </header>
          @template.matchedCommits(file = file)
          @for(Row row : page.rows(file))
            @template.row(row = row)
          @endfor
          @if(file.matchingLines() > file.lines().size())
            <a class="all" href="${more}">All ${Words.number(file.matchingLines())} matching lines</a>
          @endif
        </section>
        `)}
      @endfor
      <nav class="pager" aria-label="Pages">
        @if(page.filesBefore() > 0)
          <a class="button" href="${Urls.search(page.query())}">First page</a>
        @endif
        @if(!page.files().isEmpty() && (page.filesBefore() > 0 || page.nextUrl() != null))
          <span class="quiet">Files ${Words.number(page.filesBefore() + 1)} to ${Words.number(page.filesBefore() + page.files().size())}</span>
        @endif
        @if(page.nextUrl() != null)
          <a class="button" href="${page.nextUrl()}" rel="next">Next page</a>
        @endif
      </nav>
    </div>
    @template.counts(counts = page.counts())
  </div>
@endif
`)
