@import dev.sextant.model.Words
@import dev.sextant.web.FileTree
@import dev.sextant.web.Urls
@param FileTree tree
<div>
@if(tree.before() > 0)
<a class="more" href="${Urls.folder(tree.path())}">${Words.number(tree.before())} more…</a>
@endif
@for(FileTree.Node node : tree.nodes())
@if(!node.folder())
<a href="${Urls.file(node.path())}" aria-current="${node.current() ? "page" : null}">${node.name()}</a>
@elseif(node.inside() != null)
<details open><summary aria-current="${node.current() ? "page" : null}">${node.name()}</summary>@template.fileTree(tree = node.inside())</details>
@else
<details><summary>${node.name()}</summary><div data-load-opened="${Urls.treePart(node.path())}"><span role="status"><a class="more" href="${Urls.folder(node.path())}">Open the folder</a></span></div></details>
@endif
@endfor
@if(tree.after() > 0)
<a class="more" href="${Urls.folder(tree.path())}">${Words.number(tree.after())} more…</a>
@endif
</div>
