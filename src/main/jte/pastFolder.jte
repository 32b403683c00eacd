@import dev.sextant.history.Commit
@import dev.sextant.history.Trees
@import dev.sextant.history.Version
@import dev.sextant.model.Words
@import dev.sextant.web.GitUrls
@import dev.sextant.web.PastFiles
@param PastFiles.Folder page
!{String path = page.place().path();}
@template.layout(title = path + " at " + Commit.shorten(page.place().commit()), width = "narrow", content = @`
<div class="heading">
  @template.switcher()
  <h1 class="crumbs">@template.crumbs(path = path)</h1>
  <div class="actions">@template.gitActions(manifest = page.place().manifest(), path = path)</div>
</div>
<div class="card">
<table class="listing">
  <tr><th>Name</th><th class="figure">Size</th></tr>
  @for(Trees.Entry entry : page.entries())
    !{Version version = entry.version();}
    <tr>
      <td><a href="${GitUrls.of(version, page.place().commit())}">@template.icon(name = version.isBlob() ? "file" : "folder")${version.name()}</a>
        @if(version.isSubmodule())<span class="tag">submodule at ${Commit.shorten(version.object())}</span>@endif
        @if(version.isLink())<span class="tag">symbolic link</span>@endif
      </td>
      <td class="figure">@if(entry.size() >= 0)${Words.size(entry.size())}@endif</td>
    </tr>
  @endfor
</table>
</div>
`)
