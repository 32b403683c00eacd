@import dev.sextant.web.Row
@import dev.sextant.web.SymbolPage
@import dev.sextant.web.Urls
@import dev.sextant.web.Words
@import dev.sextant.xref.Section
@import dev.sextant.xref.Symbol
@import java.util.List
@param SymbolPage page
@param Symbol symbol
@param Section section
!{int shown = symbol.sites(section).size();}
<h2 class="section">${SymbolPage.title(section)}
  <span class="quiet">
    @if(shown < symbol.total(section))
      ${Words.number(shown)} of
    @endif
    ${Words.number(symbol.total(section))}${page.answer().complete() ? "" : " or more"}
    @if(section == Section.TEXTUAL)
      · the same spelling where scope cannot decide, as after <code>.</code> or <code>-&gt;</code>
    @endif
  </span>
</h2>
@for(List<Row> rows : page.rowsByFile(symbol, section))
  <section class="card">
    <header>@template.pathLink(path = rows.getFirst().path())</header>
    @for(Row row : rows)
      @template.row(row = row, withPath = true)
    @endfor
  </section>
@endfor
!{String next = page.nextUrl(symbol, section);}
@if(next != null)
  <div class="pager"><a class="button" href="${next}">More ${SymbolPage.title(section).toLowerCase(java.util.Locale.ROOT)}</a></div>
@endif
