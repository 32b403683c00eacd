@import dev.sextant.web.SymbolPage
@import dev.sextant.xref.Section
@import dev.sextant.xref.SymbolAnswer
@import java.util.List
@import java.util.stream.Stream
@param SymbolPage page
@param SymbolAnswer symbol
!{List<Section> shown = Stream.of(Section.values()).filter(section -> page.shows(symbol, section)).toList();}
@if(shown.size() > 3)
  <nav class="symbols" aria-label="Sections">
    @for(Section section : shown)
      <a class="button" href="#${section.label()}">${SymbolPage.title(section)} <span class="count">${page.total(symbol, section)}</span></a>
    @endfor
  </nav>
@endif
