@import dev.sextant.web.ErrorPage
@param ErrorPage page
@template.layout(title = page.query(), query = page.query(), content = @`
<p id="unfinished">${page.sentence()}</p>
`)
