@import dev.sextant.search.FileMatches
@import dev.sextant.web.Urls
@param FileMatches file
<%-- The revisions in which a file of a result page matches. --%>
!{int named = Math.min(file.revs().size(), 4);}
@if(named > 0)
<span class="revs">
  @for(int i = 0; i < named; i++)
    !{var revision = file.revisions().get(i);}
    <a class="tag" href="${Urls.at(Urls.file(file.file().path()), revision.isDefault() ? null : revision.name())}">${revision.label()}</a>
  @endfor
  @if(named < file.revs().size())
    <span class="tag" title="${String.join(", ", file.revs().subList(named, Math.min(file.revs().size(), 50)))}">+${file.revs().size() - named}</span>
  @endif
</span>
@endif
