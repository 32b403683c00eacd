@import dev.sextant.query.QueryParser
@import dev.sextant.web.ErrorPage
@import dev.sextant.web.Urls
@param ErrorPage page
@template.layout(title = page.title(), query = page.query(), content = @`
<div class="empty">
  <h1>${page.title()}</h1>
  <p>${page.sentence()}</p>
  <div class="pager">
    @if(page.query().isEmpty())
      <a class="button" href="${Urls.HOME}">All projects</a>
    @else
      <a class="button" href="${Urls.search(QueryParser.quote(page.query()))}">Search for exactly this text</a>
      <a class="button" href="${Urls.HELP}">How to write a query</a>
    @endif
  </div>
</div>
`)
