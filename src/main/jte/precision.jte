@import dev.sextant.xref.Precision
@param Precision precision
@if(precision == Precision.COMPILER)
  <span class="tag" title="A compiler resolved each reference">by compiler</span>
@elseif(precision == Precision.SYNTAX)
  <span class="tag" title="References were resolved by the scopes around them">by scope</span>
@else
  <span class="tag" title="References have the same spelling, and no nearer definition">by name</span>
@endif
