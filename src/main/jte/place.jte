@import dev.sextant.suggest.Place
@import dev.sextant.web.GoPage
@param Place place
<a href="${GoPage.url(place)}" data-step>
  @if(place.kind() == null)
    <span class="kind">file</span> <code>${GoPage.name(place)}@if(place.line() > 0):${place.line()}@endif</code> <span class="where">${GoPage.folder(place)}</span>
  @else
    <span class="kind">${place.kind().replace(" declaration", "")}</span> <code>${GoPage.name(place)}</code> <span class="where">${place.kind().endsWith(" declaration") ? "declared in " : ""}${place.path()}:${place.line()}</span>
  @endif
</a>
