@import dev.sextant.history.Commit
@import dev.sextant.history.Contents
@import dev.sextant.model.Words
@import dev.sextant.web.PastFiles
@import dev.sextant.web.Urls
@param PastFiles.Unshown page
!{String path = page.place().path();}
@template.layout(title = path + " at " + Commit.shorten(page.place().commit()), content = @`
<div class="heading">
  @template.switcher()
  <h1 class="crumbs">@template.crumbs(path = path)</h1>
  <span class="quiet">${Words.size(page.size())}</span>
  <div class="actions">@template.gitActions(manifest = page.place().manifest(), path = path)</div>
</div>
<div class="empty">
  @if(page.isImage())
    <img src="${Urls.download(path)}" alt="${Words.nameOf(path)}">
  @elseif(page.size() > Contents.LARGEST)
    <p>A file that is not indexed is shown only up to ${Words.size(Contents.LARGEST)}.</p>
  @else
    <p>This is a binary file.</p>
  @endif
  <div class="pager"><a class="button" href="${Urls.download(path)}">Download</a></div>
</div>
`)
