@import dev.sextant.search.Status
@import dev.sextant.model.Words
@param Status.Group group
<p><b>${Words.capitalised(group.reason())}</b> (${Words.count(group.files(), "file")}). ${group.explanation()}</p>
<ul>
  @for(String path : group.examples())
    <li><code>${path}</code></li>
  @endfor
  @if(group.files() > group.examples().size())
    <li>and ${Words.number(group.files() - group.examples().size())} more</li>
  @endif
</ul>
