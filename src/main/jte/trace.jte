@import dev.sextant.trace.Paste
@import dev.sextant.trace.Trace
@import dev.sextant.web.TracePage
@import dev.sextant.web.Urls
@param TracePage page
!{boolean framed = !page.trace().frames().isEmpty();}
@template.layout(title = "Trace", assets = "trace.css", content = @`
<div class="heading">
  <h1>${page.isEmpty() ? "Paste a trace" : "Trace"}</h1>
  @if(framed)
    <span class="quiet" id="summary">${page.summary()}</span>
  @endif
  @if(!page.isEmpty())
    <div class="actions">
      <a class="button" href="${Urls.search(page.paste().literalQuery())}">Search for this text instead</a>
      <a class="button" href="${Urls.trace()}">New trace</a>
    </div>
  @endif
</div>
@template.stopped(limit = page.trace().stopped())
@if(!page.addressed())
  <p class="notice calm">This trace is too long for a short address. To share it as a link, paste only the part that matters.</p>
@endif
@if(framed)
  <div class="card trace">
    @for(Trace.Part part : page.trace().parts())
      @if(part instanceof Trace.Framed frame)
        @template.frame(frame = frame)
      @elseif(part instanceof Trace.Text text)
        <div class="said">${text.text()}</div>
      @endif
    @endfor
  </div>
@elseif(!page.isEmpty())
  <p class="notice"><b>No frame was found in this text.</b> No line of it is in a format that is read here, or names an indexed file as <code>FILE:LINE</code>.</p>
@endif
<form class="paste" method="post" action="${Urls.trace()}">
  <label for="text">A stack trace or a compiler's output, of up to ${Paste.MOST_BYTES >> 10} KiB</label>
  <%-- A browser drops the line break that follows the tag, and would otherwise drop the text's own. --%>
  <textarea id="text" name="text" rows="${framed ? 5 : 16}" wrap="off" spellcheck="false" required autofocus="${page.isEmpty()}">
${page.paste().text()}</textarea>
  <p class="quiet">From gdb, lldb, a sanitizer, Valgrind, the Linux kernel, Java, Python, Go, Node, Rust, gcc, clang or javac. The search box takes one too.</p>
  <button class="button">Link the frames</button>
</form>
`)
