@import dev.sextant.query.QueryParser
@import dev.sextant.web.Switcher
@import dev.sextant.web.SymbolPage
@import dev.sextant.web.Urls
@import dev.sextant.xref.Section
@import dev.sextant.xref.SymbolAnswer
@param SymbolPage page
@template.layout(title = ("References " + page.name()).strip(), content = @`
@if(page.answer().symbols().isEmpty())
  @template.switcher(switcher = Switcher.ofSymbol(null))
  <div class="empty">
    <h1>No symbol found</h1>
    @if(page.name().isEmpty())
      <p>There is no name at this place. The file may have changed since the link was made.</p>
    @else
      <p>Outside functions, nothing that is indexed defines <code>${page.name()}</code>.</p>
      <a class="button" href="${Urls.search(QueryParser.quote(page.name()))}">Search for the text</a>
    @endif
  </div>
@elseif(page.hasSeveral())
  <div class="heading">
    @template.switcher(switcher = Switcher.ofSymbol(page.answer().symbols().getFirst().id()))
    <h1><code>${page.name()}</code> has several meanings</h1>
    <span class="quiet">the likeliest first</span>
  </div>
@endif
@template.stopped(limit = page.answer().stopped())
@if(page.hasSeveral())
  @template.meanings(page = page)
@endif
@for(SymbolAnswer symbol : page.answer().symbols())
  <section class="symbol" id="${symbol.id()}">
    <div class="heading">
      @if(page.hasSeveral())
        <h2><a href="${Urls.symbol(symbol.id())}">${symbol.name()}</a></h2>
      @else
        @template.switcher(switcher = Switcher.ofSymbol(symbol.id()))
        <h1>${symbol.name()}</h1>
      @endif
      <span class="quiet">${symbol.kind() == null ? "no definition found" : symbol.kind()}</span>
      @template.precision(precision = symbol.precision())
      <div class="actions">
        @if(SymbolPage.hasCallers(symbol))
          <a class="button" href="${Urls.calls(symbol.id(), Section.CALLERS)}">Callers</a>
        @endif
        @if(SymbolPage.isCalled(symbol))
          <a class="button" href="${Urls.calls(symbol.id(), Section.CALLEES)}">Callees</a>
        @endif
        @template.symbolDiagrams(symbol = symbol)
        @if(!page.lists(Section.TEXTUAL) && symbol.total(Section.TEXTUAL) > 0)
          <a class="button" href="${Urls.with(Urls.symbol(symbol.id()), "section", Section.TEXTUAL.label())}">Textual matches <span class="count">${page.total(symbol, Section.TEXTUAL)}</span></a>
        @endif
        @if(page.isPartial())
          <a class="button" href="${Urls.symbol(symbol.id())}">All references</a>
        @elseif(!page.hasSeveral())
          <a class="button" href="${Urls.search("defs:" + QueryParser.quote(symbol.spelling()))}">All definitions of this name</a>
        @endif
      </div>
    </div>
    @template.synopsis(synopsis = page.synopsis(symbol))
    @if(Boolean.TRUE.equals(symbol.unreferenced()))
      <p class="notice calm"><b>Unreferenced.</b> No compiled code uses it, and no other code that is indexed spells its name.</p>
    @endif
    @if(!page.hasSeveral())
      @template.contents(page = page, symbol = symbol)
    @endif
    @for(Section section : Section.values())
      @if(page.shows(symbol, section))
        @template.sites(page = page, symbol = symbol, section = section)
      @endif
    @endfor
  </section>
@endfor
`)
