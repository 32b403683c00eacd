@import dev.sextant.model.Words
@import dev.sextant.search.CommitMatch
@import dev.sextant.search.FileMatches
@import dev.sextant.web.MatchedCommits
@import dev.sextant.web.Urls
@param FileMatches file
@if(file.matchingCommits() > 0)
<ul class="matched-commits" aria-label="Commits that match">
  @for(CommitMatch commit : MatchedCommits.shown(file))
    <li>
      <a class="id" href="${MatchedCommits.url(file, commit)}">${commit.shortId()}</a>
      <span class="message">
        @if(commit.text().equals(commit.subject()))
          ${MatchedCommits.marked(commit)}
        @else
          ${commit.subject()} <span class="quiet">${MatchedCommits.marked(commit)}</span>
        @endif
      </span>
      <span class="by">${commit.author()} · <time datetime="${commit.date()}">${commit.day()}</time></span>
    </li>
  @endfor
  !{int more = file.matchingCommits() - MatchedCommits.shown(file).size();}
  @if(more > 0)
    <li><a class="rest" href="${Urls.history(file.file().path())}">${Words.number(more)} more in this file's history</a></li>
  @endif
</ul>
@endif
