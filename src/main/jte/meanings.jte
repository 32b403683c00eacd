@import dev.sextant.web.SymbolPage
@import dev.sextant.model.Words
@import dev.sextant.xref.Section
@import dev.sextant.xref.SymbolAnswer
@param SymbolPage page
!{boolean counted = !page.isPartial();}
<nav class="card meanings" aria-label="Meanings">
<table class="listing">
  <tr>
    <th>Symbol</th><th class="wide-only">File</th>
    @if(counted)
      <th class="figure wide-only">References</th><th class="figure wide-only">Textual matches</th>
    @endif
  </tr>
  @for(SymbolAnswer symbol : page.answer().symbols())
    <tr>
      <td><a href="#${symbol.id()}"><code>${symbol.name()}</code></a> <span class="quiet">${symbol.kind()}</span></td>
      <td class="quiet wide-only">${SymbolPage.fileOf(symbol)}</td>
      @if(counted)
        <td class="figure wide-only">${Words.number(symbol.total(Section.REFERENCES))}</td>
        <td class="figure wide-only">${Words.number(symbol.total(Section.TEXTUAL))}</td>
      @endif
    </tr>
  @endfor
</table>
</nav>
