@import dev.sextant.web.SkippedPage
@import dev.sextant.web.Urls
@import dev.sextant.model.Words
@param SkippedPage page
@template.layout(title = Words.nameOf(page.path()) + " in " + Words.folderOf(page.path()), width = "full", assets = "file.css file/panes.js", content = @`
<div class="desk ${page.panes().closed()}">
<div class="heading filebar">
  @template.filesButton()
  @template.switcher()
  <h1 class="crumbs">@template.crumbs(path = page.path())</h1>
  <span class="quiet">${Words.size(page.entry().size())}</span>
  <span class="tag">${page.skip().label()}</span>
  <div class="actions">
    @template.gitActions(manifest = page.manifest(), path = page.path())
    @if(page.skip().isDownloadable())
      <a class="button" href="${Urls.download(page.path())}">Download</a>
    @endif
  </div>
</div>
@template.filesPane(tree = page.panes().tree())
@if(page.isImage())
  <p class="picture"><img src="${Urls.image(page.path())}" alt="${Words.nameOf(page.path())}"></p>
@else
  <div class="empty">
    <h2>This file is listed, but not searched</h2>
    <p>${page.skip().explanation()}</p>
  </div>
@endif
</div>
`)
