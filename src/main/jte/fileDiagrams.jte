@import dev.sextant.diagram.Diagrams
@import dev.sextant.web.DiagramKind
@import dev.sextant.web.FilePage
@import dev.sextant.web.Urls
@param FilePage page
@if(page.entry() != null && Diagrams.hasIncludes(page.file().language()))
  <a class="button" href="${Urls.diagram(DiagramKind.INCLUDES, page.file().path())}">Includes</a>
@endif
