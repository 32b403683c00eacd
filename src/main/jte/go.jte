@import dev.sextant.web.Bar
@import dev.sextant.web.GoPage
@param GoPage page
@template.layout(title = page.typed().isEmpty() ? "Go to" : "Go to " + page.typed(), width = "narrow", content = @`
<div class="heading"><h1>Go to a file or a symbol</h1></div>
<div class="card go">
  @template.goForm(typed = page.typed(), projects = page.typed().isEmpty() ? Bar.showing("").projects() : page.projects())
  @template.places(page = page)
</div>
`)
