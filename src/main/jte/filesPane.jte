@import dev.sextant.web.FileTree
@import dev.sextant.web.Urls
@param FileTree tree
<nav id="files" class="pane" popover aria-label="Files">
  <header><a href="${Urls.folder(tree.path())}">@template.icon(name = "folder")${tree.path()}</a></header>
  <div class="scroller">@template.fileTree(tree = tree)</div>
</nav>
