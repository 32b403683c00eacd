@import dev.sextant.web.Counts
@import dev.sextant.web.Urls
@import dev.sextant.model.Words
@param Counts counts
<aside class="counts" data-load="${counts.isCounted() ? null : counts.partUrl()}">
  <h2>${counts.totals()}</h2>
  @if(!counts.isCounted())
    <p class="quiet" role="status"><a href="${Urls.with(Urls.search(counts.query()), "count", "true")}">Count them all</a></p>
  @elseif(counts.summary().stopped() != null)
    <p class="quiet">Counting stopped at ${counts.summary().stopped()}.</p>
  @endif
  @for(Counts.Facet facet : counts.facets())
    <h3>${facet.title()}</h3>
    <ul aria-label="${facet.title()}">
      @for(Counts.Choice choice : facet.choices())
        <li><a href="${choice.url()}">${choice.label()} <span class="quiet">${Words.number(choice.files())}</span></a></li>
      @endfor
      @if(facet.hasOthers())
        <li class="quiet">and others</li>
      @endif
    </ul>
  @endfor
</aside>
