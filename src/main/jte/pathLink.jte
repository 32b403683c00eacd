@import dev.sextant.web.Urls
@import dev.sextant.model.Words
@param String path
<a href="${Urls.file(path)}">${Words.folderOf(path)}<b>${Words.nameOf(path)}</b></a>
