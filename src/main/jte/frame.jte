@import dev.sextant.model.Words
@import dev.sextant.trace.CodeLine
@import dev.sextant.trace.Trace
@import dev.sextant.web.TracePage
@import dev.sextant.web.Urls
@param Trace.Framed frame
!{Trace.Finding finding = frame.finding();}
<div class="${finding.places().isEmpty() ? "frame missing" : "frame"}">
  <div class="said">${frame.before()}@if(finding.isSure())<a href="${TracePage.url(finding.places().getFirst())}">${frame.words()}</a>@else<b>${frame.words()}</b>@endif${frame.after()}</div>
  <div class="found">
    @if(finding.outcome() == Trace.Outcome.MISSING)
      <p class="quiet">Not in the index</p>
    @elseif(finding.outcome() == Trace.Outcome.SEVERAL)
      <p class="doubt">${Words.number(finding.total())} places fit equally well.
        @if(finding.total() > finding.places().size())
          These are the first ${finding.places().size()}; <a href="${Urls.search(finding.query())}">search for the rest</a>.
        @endif
      </p>
    @elseif(finding.outcome() == Trace.Outcome.DOUBTFUL)
      <p class="doubt">Only the name fits. This file is in another folder, so it may be another file.</p>
    @endif
    @for(Trace.Place place : finding.places())
      <div class="place" data-path="${place.path()}" data-line="${place.line()}">
        <p><a href="${TracePage.url(place)}">${Words.folderOf(place.path())}<b>${Words.nameOf(place.path())}</b>@if(!place.code().isEmpty()):${place.line()}@endif</a>
          @if(finding.outcome() == Trace.Outcome.DEFINITION)
            <span class="tag" title="The frame names no line, so this is where its function is defined">definition</span>
          @endif
        </p>
        @if(place.line() > 0 && place.code().isEmpty())
          <p class="${finding.isSure() ? "doubt" : "quiet"}">This version of the file has no line ${place.line()}.</p>
        @endif
        @if(place.elsewhere() != null)
          <p class="doubt">Here <code>${place.elsewhere().name()}</code> is on <a href="${Urls.line(place.path(), place.elsewhere().line())}">line ${place.elsewhere().line()}</a>: the trace is from another version, or this code was inlined.</p>
        @endif
        @for(CodeLine line : place.code())
          <div class="${line.number() == place.line() ? "code here" : "code"}"><span>${line.number()}</span><code>${TracePage.code(line)}</code></div>
        @endfor
      </div>
    @endfor
  </div>
</div>
