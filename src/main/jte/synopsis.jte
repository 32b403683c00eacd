@import dev.sextant.xref.Synopsis
@param Synopsis synopsis
@if(!synopsis.isEmpty())
  <div class="about" tabindex="0">
    @if(!synopsis.signature().isEmpty())
      <pre>${synopsis.signature()}</pre>
    @endif
    @if(!synopsis.doc().isEmpty())
      <p>${synopsis.doc()}</p>
    @endif
  </div>
@endif
