@import dev.sextant.web.HomePage
@import java.util.List
@param List<HomePage.Stretch> stretches
@if(!stretches.isEmpty())
<div class="languages">
  <%-- Attributes of SVG, because the content security policy allows no style attribute. --%>
  <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
    @for(HomePage.Stretch stretch : stretches)
      <rect x="${stretch.start()}" width="${stretch.width()}" height="1" fill="${stretch.colour()}"></rect>
    @endfor
  </svg>
  <ul>
    @for(HomePage.Stretch stretch : stretches)
      <li><a href="${stretch.url()}"><svg width="8" height="8" aria-hidden="true"><circle cx="4" cy="4" r="4" fill="${stretch.colour()}"></circle></svg>${stretch.title()} <span>${stretch.percent()}</span></a></li>
    @endfor
  </ul>
</div>
@endif
