@import dev.sextant.diagram.Diagram
@import dev.sextant.web.DiagramKind
@import dev.sextant.web.DiagramPage
@import dev.sextant.web.Drawing
@import dev.sextant.web.Urls
@param DiagramPage page
!{Drawing drawing = page.drawing();}
!{int height = Drawing.BOX_HEIGHT;}
<svg class="diagram ${page.kind().route()}" width="${drawing.size().width()}" height="${drawing.size().height()}" role="group"
    aria-label="${page.kind().title()} of ${page.centre().name()}. A list of the same follows.">
<defs>
  <marker id="arrow" markerUnits="userSpaceOnUse" markerWidth="8" markerHeight="8" refX="8" refY="4" orient="auto"><path d="M0 0L8 4L0 8z"></path></marker>
  <marker id="base" markerUnits="userSpaceOnUse" markerWidth="13" markerHeight="14" refX="1" refY="7" orient="0"><path d="M1 7L12 1V13z"></path></marker>
</defs>
<g aria-hidden="true">
@for(int i = 0; i < drawing.paths().size(); i++)
!{Diagram.Edge edge = page.diagram().edges().get(i);}
<a class="${edge.indirect() ? "edge indirect" : "edge"}" href="${Urls.line(edge.path(), edge.line())}" tabindex="-1"><title>${page.sentence(edge)}</title>
  <path class="reach" d="${drawing.paths().get(i)}"></path>
  <path d="${drawing.paths().get(i)}" marker-start="${page.kind() == DiagramKind.HIERARCHY ? "url(#base)" : null}" marker-end="${page.kind() == DiagramKind.HIERARCHY ? null : "url(#arrow)"}"></path></a>
@endfor
</g>
@for(int i = 0; i < drawing.boxes().size(); i++)
!{Drawing.Box box = drawing.boxes().get(i);}
<g class="box ${box.style()}" id="${box.anchor()}" transform="translate(${drawing.corners().get(i).x()} ${drawing.corners().get(i).y()})">
  <rect class="body" width="${box.width()}" height="${height}" rx="6"></rect>
  <a class="label" href="${page.url(box.thing())}"><title>${box.thing().name()}</title>
    <rect x="${box.textX()}" width="${box.textWidth()}" height="${height}" rx="6"></rect>
    <text class="name" x="${box.textX() + Drawing.PADDING}" y="17">${box.name()}</text>
    <text class="detail" x="${box.textX() + Drawing.PADDING}" y="31">${box.detail()}</text></a>
  @for(Drawing.Handle handle : box.handles())
  <a class="handle ${handle.style()}" href="${handle.url()}" aria-label="${handle.text().isEmpty() ? handle.title() : null}"><title>${handle.title()}</title>
    <rect x="${handle.x() + 2}" y="4" width="${handle.width() - 4}" height="${height - 8}" rx="4"></rect>
    @if(handle.text().isEmpty())
    <circle cx="${handle.x() + handle.width() / 2}" cy="${height / 2}" r="4.5"></circle>
    @else
    <text x="${handle.x() + handle.width() / 2}" y="${height / 2 + 4}">${handle.text()}</text>
    @endif
  </a>
  @endfor
</g>
@endfor
</svg>
