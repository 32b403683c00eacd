@import dev.sextant.diagram.Diagram
@import dev.sextant.diagram.Side
@import dev.sextant.diagram.Thing
@import dev.sextant.diagram.View
@import dev.sextant.model.Words
@import dev.sextant.search.Tier
@import dev.sextant.web.DiagramKind
@import dev.sextant.web.DiagramPage
@import dev.sextant.web.Switcher
@import dev.sextant.web.Urls
@import java.util.Set
@param DiagramPage page
!{DiagramKind kind = page.kind();}
!{Diagram diagram = page.diagram();}
!{Set<Side> sides = page.view().sides();}
@template.layout(title = kind.title() + " of " + page.centre().name(), assets = "diagram.css diagram.js", content = @`
<div class="heading">
  @template.switcher(switcher = Switcher.ofSymbol(page.centre().id()))
  <h1>${kind.title()} of <code>${page.centre().name()}</code></h1>
  @template.tier(tier = diagram.tier().label())
  <div class="actions">
    @if(!page.view().unfolded().isEmpty())
      <a class="button" href="${page.withSides(sides)}">Fold all</a>
    @endif
    @if(!page.needsCompiler())
      <nav class="sides" aria-label="Sides">
        @for(Side side : Side.values())
          <a class="button" href="${page.withSides(Set.of(side))}" aria-current="${sides.equals(Set.of(side)) ? "true" : null}">${kind.title(side)}</a>
        @endfor
        <a class="button" href="${page.withSides(View.WHOLE.sides())}" aria-current="${sides.size() > 1 ? "true" : null}">Both</a>
      </nav>
    @endif
    @if(kind == DiagramKind.INCLUDES)
      <a class="button" href="${Urls.file(page.centre().path())}">File</a>
    @else
      <a class="button" href="${Urls.symbol(page.centre().id())}">References</a>
    @endif
  </div>
</div>
@if(!page.others().isEmpty())
  <details class="notice calm others">
    <summary>This is the likeliest of ${page.others().size() + 1} meanings.</summary>
    <ul>
      @for(Thing other : page.others())
        <li><a href="${page.centredOn(other)}"><code>${other.name()}</code></a> <span class="quiet">${other.path()}${other.line() > 0 ? ":" + other.line() : ""}</span></li>
      @endfor
    </ul>
  </details>
@endif
@template.stopped(limit = diagram.stopped())
@if(diagram.full())
  <p class="notice"><b>This diagram is full.</b> It holds at most ${Diagram.MOST_NODES} boxes and ${Diagram.MOST_EDGES} lines. Fold a part, or centre it on another box.</p>
@endif
@if(page.needsCompiler())
  <div class="empty">
    <h2>A hierarchy needs the compiler tier</h2>
    <p>No compiler saw <code>${page.centre().name()}</code>. @template.compilerAdvice()</p>
  </div>
@else
  @if(diagram.edges().isEmpty())
    <p class="notice calm">Nothing in the index is tied to it in this way.</p>
  @endif
  <div class="canvas" tabindex="0" role="region" aria-label="Diagram">@template.drawing(page = page)</div>
  <p class="key quiet">
    @if(sides.contains(Side.UP))${kind.title(Side.UP)}: on the left. @endif
    @if(sides.contains(Side.DOWN))${kind.title(Side.DOWN)}: on the right. @endif
    A name or a line leads to its code, a ring centres the diagram, and a number unfolds what is hidden.
    @if(page.hasIndirectEdges())
      A dashed line goes through a virtual method or a function pointer.
    @endif
    What is not in the index is drawn only beside the centre.
  </p>
  @if(diagram.tier() != Tier.COMPILER)
    <p class="key quiet">
      @if(kind == DiagramKind.CALLS)
        Where no compiler saw the code, calls are matched by name, and those through pointers and virtual methods are not followed.
      @else
        Where no compiler saw the code, an include leads to the nearest file with its name.
      @endif
      @template.compilerAdvice()
    </p>
  @endif
  @if(!diagram.edges().isEmpty())
    <details class="spelt">
      <summary>The ${Words.count(diagram.edges().size(), "line")} as a list</summary>
      <ul>
        @for(Diagram.Edge edge : diagram.edges())
          !{Thing from = page.thing(edge.from());}
          !{Thing to = page.thing(edge.to());}
          <li><a href="${page.url(from)}"><code>${from.name()}</code></a> ${page.verb(edge)} <a href="${page.url(to)}"><code>${to.name()}</code></a>
            <a class="quiet" href="${Urls.line(edge.path(), edge.line())}">${edge.path()}:${edge.line()}</a></li>
        @endfor
      </ul>
    </details>
  @endif
@endif
`)
