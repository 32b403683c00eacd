@import dev.sextant.web.Urls
@import dev.sextant.model.Words
@param String path
@param boolean linked = false
<bdi dir="ltr">@for(int start = 0, slash = path.indexOf('/'); slash >= 0; start = slash + 1, slash = path.indexOf('/', start))<a href="${Urls.folder(path.substring(0, slash))}">${path.substring(start, slash)}</a><span>/</span>@endfor@if(linked)<a href="${Urls.file(path)}"><b>${Words.nameOf(path)}</b></a>@else<b>${Words.nameOf(path)}</b>@endif</bdi>
