@import dev.sextant.diagram.Diagrams
@import dev.sextant.web.DiagramKind
@import dev.sextant.web.Urls
@import dev.sextant.xref.SymbolAnswer
@param SymbolAnswer symbol
@if(Diagrams.hasCalls(symbol))
  <a class="button" href="${Urls.diagram(DiagramKind.CALLS, symbol.id())}">Call diagram</a>
@endif
@if(Diagrams.hasHierarchy(symbol))
  <a class="button" href="${Urls.diagram(DiagramKind.HIERARCHY, symbol.id())}">Hierarchy</a>
@endif
