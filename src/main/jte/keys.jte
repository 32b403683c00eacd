@import dev.sextant.web.Keys
<div class="keys">
@for(Keys.Group group : Keys.GROUPS)
<div><strong>${group.title()}</strong><dl>
@for(Keys.Key key : group.keys())
<dt><kbd>${key.name()}</kbd></dt><dd>${key.does()}</dd>
@endfor
</dl></div>
@endfor
</div>
