@import dev.sextant.model.FileEntry
@import dev.sextant.syntax.Languages
@import dev.sextant.web.FolderPage
@import dev.sextant.web.Urls
@import dev.sextant.model.Words
@param FolderPage page
@template.layout(title = page.path(), width = "full", assets = "file.css file/panes.js", content = @`
<div class="desk ${page.panes().closed()}">
<div class="heading filebar">
  @template.filesButton()
  @template.switcher()
  <h1 class="crumbs">@template.crumbs(path = page.path())</h1>
  <span class="quiet">${Words.count(page.total().files(), "file")} · ${Words.size(page.total().bytes())}</span>
  <div class="actions">
    @if(page.readme() != null)
      <a class="button" href="#readme">Go to ${Words.nameOf(page.readme().path())}</a>
    @endif
    @template.gitActions(manifest = page.manifest(), path = page.path())
  </div>
</div>
@template.filesPane(tree = page.panes().tree())
<div class="folder">
@if(page.manifest().revision().partial())
  <p class="notice">This project is still being indexed, so some files are not listed yet.</p>
@endif
<div class="card">
<table class="listing">
  <tr><th>Name</th><th class="figure wide-only">Contents</th><th class="figure">Size</th></tr>
  @for(FolderPage.Folder folder : page.folders())
    <tr>
      <td><a href="${Urls.folder(page.path() + "/" + folder.name())}">@template.icon(name = "folder")${folder.name()}</a></td>
      <td class="figure wide-only">${Words.count(folder.files(), "file")}</td>
      <td class="figure">${Words.size(folder.bytes())}</td>
    </tr>
  @endfor
  @for(FileEntry file : page.files())
    !{String name = Words.nameOf(file.path());}
    <tr>
      <td><a href="${Urls.file(page.path() + "/" + name)}">@template.icon(name = "file")${name}</a></td>
      @if(file.skip() == null)
        <td class="figure wide-only">${Languages.byId(file.language()).title()}</td>
      @else
        <td class="figure wide-only"><span class="tag" title="${file.skip().explanation()}">${file.skip().label()}</span></td>
      @endif
      <td class="figure">${Words.size(file.size())}</td>
    </tr>
  @endfor
</table>
</div>
@if(page.readme() != null)
  <section class="card" id="readme">
    <header><a href="${Urls.file(page.readme().path())}"><b>${Words.nameOf(page.readme().path())}</b></a></header>
    <article class="prose">${page.readme().html()}</article>
  </section>
@endif
</div>
</div>
`)
