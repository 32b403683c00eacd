@import dev.sextant.model.Words
@import dev.sextant.web.OutlinePane
@import dev.sextant.web.Preview
@param OutlinePane outline
@param Preview preview
<nav id="outline" class="pane" popover aria-label="Outline">
  <header><span>Outline</span><input class="scripted" type="search" placeholder="Filter" aria-label="Filter the outline" data-key="o" title="Filter the outline" autocomplete="off" spellcheck="false"></header>
  <div class="scroller">
    @if(preview == null)
      ${outline}
    @else
      @for(Preview.Heading heading : preview.headings())
        <a href="#${heading.anchor()}" class="title d${Math.min(heading.level() - 1, 4)}">${heading.text()}</a>
      @endfor
    @endif
    @if(outline.leftOut() > 0)
      <p class="quiet">and ${Words.number(outline.leftOut())} more</p>
    @endif
  </div>
</nav>
