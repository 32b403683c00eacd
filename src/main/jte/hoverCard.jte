@import dev.sextant.model.Words
@import dev.sextant.web.HoverCard
@import dev.sextant.web.SymbolPage
@import dev.sextant.web.Urls
@import dev.sextant.xref.Section
@import dev.sextant.xref.Site
@import dev.sextant.xref.SymbolAnswer
@param HoverCard card
!{SymbolAnswer symbol = card.symbol();}
<div>
@if(symbol == null)
  <p class="quiet">Nothing that is indexed defines this name.</p>
@else
  !{Site home = HoverCard.home(symbol);}
  !{int others = card.answer().symbols().size() - 1;}
  <div class="heading">
    <code><b>${symbol.name()}</b></code>
    <span class="quiet">${symbol.kind() == null ? "no definition found" : symbol.kind()}</span>
    @template.precision(precision = symbol.precision())
  </div>
  @template.synopsis(synopsis = card.synopsis())
  <div class="facts">
    @if(home != null)
      <span>${symbol.definitions().isEmpty() ? "Declared" : "Defined"} in <a href="${Urls.line(home.path(), home.line())}">${home.path().substring(home.path().indexOf('/') + 1)}:${home.line()}</a></span>
    @endif
    @if(card.counted())
      <span class="tally">${Boolean.TRUE.equals(symbol.unreferenced()) ? "Unreferenced" : String.join(" · ", card.counts(symbol))}</span>
    @else
      <span class="tally" data-counts="${HoverCard.countsUrl(symbol)}">Counting…</span>
    @endif
    @if(SymbolPage.hasCallers(symbol))
      <span><a href="${Urls.calls(symbol.id(), Section.CALLERS)}">Callers</a>@if(SymbolPage.isCalled(symbol)) · <a href="${Urls.calls(symbol.id(), Section.CALLEES)}">Callees</a>@endif</span>
    @endif
    @if(others > 0)
      <span>It may also mean ${card.answer().complete() ? "" : "at least "}${Words.count(others, "other symbol")}, which References lists.</span>
    @endif
  </div>
@endif
</div>
