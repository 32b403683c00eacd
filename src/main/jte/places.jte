@import dev.sextant.suggest.Place
@import dev.sextant.web.GoPage
@param GoPage page
<div>
@if(page.typed().isBlank())
  <p class="quiet">Type some letters of a name, in order. <code>Class::member</code> finds a member, <code>dir/name</code> a path, and <code>name.c:120</code> a line.</p>
@else
  @if(page.places().isEmpty())
    <p class="quiet" role="status">No file or symbol has those letters.</p>
  @endif
  <div class="places">
  @for(Place place : page.places())
    <a href="${GoPage.url(place)}" data-step>
      @if(place.kind() == null)
        <span class="kind">file</span> <code>${GoPage.name(place)}@if(place.line() > 0):${place.line()}@endif</code> <span class="where">${GoPage.folder(place)}</span>
      @else
        <span class="kind">${place.kind().replace(" declaration", "")}</span> <code>${GoPage.name(place)}</code> <span class="where">${place.kind().endsWith(" declaration") ? "declared in " : ""}${place.path()}:${place.line()}</span>
      @endif
    </a>
  @endfor
    <a href="${page.searchUrl()}" data-step><span class="kind">search</span> <span>Every match of <code>${page.typed()}</code></span></a>
  </div>
@endif
</div>
