@import dev.sextant.web.Row
@import gg.jte.Content
@param Row row
@param boolean withPath = false
@param int indentation = Integer.MAX_VALUE
@param Content margin = null
<div class="${row.dim() ? "row dim" : "row"}" data-line="${row.number()}" data-path="${withPath ? row.path() : null}">${margin}
<a class="number" href="${row.url()}">${row.number()}</a>
@if(row.hasLinks() || row.text().isBlank())
<code>${row.code(indentation)}</code>
@else
<a class="text" href="${row.url()}" tabindex="-1"><code>${row.code(indentation)}</code></a>
@endif
@if(row.scope() != null || row.kind() != null || !row.notes().isEmpty())
<span class="labels">@if(row.scope() != null)in ${row.scope()}() @endif@if(row.kind() != null)<b>${row.kind()}</b>@endif@if(!row.container().isEmpty()) in ${row.container()}@endif@for(Row.Note note : row.notes()) @if(note.url() == null)<i>${note.text()}</i>@else<a href="${note.url()}">${note.text()}</a>@endif@endfor</span>
@endif
</div>
