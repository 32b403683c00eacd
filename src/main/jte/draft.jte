@import dev.sextant.model.Words
@import dev.sextant.web.DraftPart
@param DraftPart part
@if(part.trouble() != null)
<span class="tag draft" title="${Words.capitalised(part.trouble())}">Not compared with git</span>
@elseif(part.draft() == null)
<span hidden></span>
@elseif(part.draft().tracked())
<a class="tag draft" href="${part.diffUrl()}" data-kept="${DraftPart.kept(part.draft())}"
    title="The permalink shows this file as it was committed, without these changes">Uncommitted<span> changes</span></a>
@else
<span class="tag draft" data-kept="" title="No commit has this file yet, so it has no permalink">Not committed</span>
@endif
