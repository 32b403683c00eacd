@import dev.sextant.web.FilePage
@import dev.sextant.web.GitView
@param FilePage page
@param gg.jte.Content code
<%-- The strip follows the code, which is sent first; a stand-in keeps its place on the left meanwhile. --%>
@if(GitView.asksForBlame())
  <div class="blame" aria-hidden="true"><p>Asking git…</p></div>
  ${code}
  ${GitView.blame(page)}
@else
  ${code}
@endif
