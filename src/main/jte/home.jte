@import dev.sextant.search.Status
@import dev.sextant.web.Urls
@param Status status
@template.layout(title = "Projects", width = "narrow", focus = true, content = @`
<div class="heading"><h1>Projects</h1></div>
@template.projects(status = status)
<p class="quiet">Search for any text, a <code>/regex/</code>, <code>defs:name</code> or <code>refs:name</code>, and narrow it with
  <code>path:</code> or <code>lang:</code>. <a href="${Urls.HELP}">How to write a query</a></p>
<p class="quiet"><small>Sextant ${status.version()}</small></p>
`)
