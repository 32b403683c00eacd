@import dev.sextant.history.Commit
@import dev.sextant.history.Place
@import dev.sextant.web.Urls
@param Place place
@param String commit
@if(commit == null)the indexed file@elseif(place.seesWholeRepository())<a href="${Urls.commit(place.top(), commit)}"><code>${Commit.shorten(commit)}</code></a>@else<code>${Commit.shorten(commit)}</code>@endif
