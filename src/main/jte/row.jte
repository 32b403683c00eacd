@import dev.sextant.web.Row
@param Row row
@param boolean withPath = false
<div class="${row.dim() ? "row dim" : "row"}" data-line="${row.number()}" data-path="${withPath ? row.path() : null}">
<a class="number" href="${row.url()}">${row.number()}</a>
@if(row.hasLinks())
<code>${row.code()}</code>
@else
<a class="text" href="${row.url()}" tabindex="-1"><code>${row.code()}</code></a>
@endif
@if(row.scope() != null || row.kind() != null || !row.notes().isEmpty())
<span class="labels">@if(row.scope() != null)in ${row.scope()}() @endif@if(row.kind() != null)<b>${row.kind()}</b>@endif@if(!row.container().isEmpty()) in ${row.container()}@endif@for(Row.Note note : row.notes()) @if(note.url() == null)<i>${note.text()}</i>@else<a href="${note.url()}">${note.text()}</a>@endif@endfor</span>
@endif
</div>
