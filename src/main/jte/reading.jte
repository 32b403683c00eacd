@import dev.sextant.query.ParsedQuery
@param ParsedQuery parsed
@param String literalUrl
<p class="reading">${parsed.reading()}.
  @if(literalUrl != null)
    <a href="${literalUrl}">Search for the literal text instead</a>
  @endif
</p>
