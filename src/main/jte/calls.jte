@import dev.sextant.web.CallsPage
@import dev.sextant.web.Switcher
@import dev.sextant.web.SymbolPage
@import dev.sextant.web.Urls
@param CallsPage page
!{String title = SymbolPage.title(page.direction());}
@template.layout(title = title + " of " + page.root().name(), content = @`
<div class="heading">
  @template.switcher(switcher = Switcher.ofSymbol(page.root().id()))
  <h1>${title} of <code>${page.root().name()}</code></h1>
  <span class="quiet">through virtual calls and function pointers too</span>
  <div class="actions">
    <a class="button" href="${Urls.calls(page.root().id(), page.opposite())}">${SymbolPage.title(page.opposite())}</a>
    <a class="button" href="${Urls.symbol(page.root().id())}">References</a>
  </div>
</div>
<div class="card tree">@template.branches(page = page)</div>
`)
