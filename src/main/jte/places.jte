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
    @template.place(place = place)
  @endfor
    <a href="${page.searchUrl()}" data-step><span class="kind">search</span> <span>Every match of <code>${page.typed()}</code></span></a>
  </div>
@endif
</div>
