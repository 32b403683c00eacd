@import dev.sextant.web.ErrorPage
@import dev.sextant.web.MissingPage
@import dev.sextant.web.Urls
@param MissingPage page
!{ErrorPage error = page.error();}
@template.layout(title = error.title(), content = @`
<div class="heading">
  @template.switcher()
</div>
<div class="empty">
  @template.icon(name = "warning")
  <h1>${error.title()}</h1>
  <p>${error.sentence()}</p>
  <div class="pager">
    <a class="button primary" href="${Urls.go(error.missing())}">Look for ${error.missing()}</a>
    <a class="button" id="nearest" href="${page.folderUrl()}">Open ${page.folder()}/</a>
    @if(page.historyUrl() != null)<a class="button" id="history" href="${page.historyUrl()}">History</a>@endif
  </div>
</div>
`)
