@import dev.sextant.history.FileDiff
@import dev.sextant.model.Words
@import dev.sextant.web.DiffView
@param FileDiff file
@if(!DiffView.kind(file.change()).isEmpty())<span class="tag">${DiffView.kind(file.change())}</span>@endif
@if(file.added() > 0)<span class="plus">+${Words.number(file.added())}</span>@endif
@if(file.removed() > 0)<span class="minus">−${Words.number(file.removed())}</span>@endif
