@import dev.sextant.history.Change
@import dev.sextant.history.Commit
@import dev.sextant.history.Log
@import dev.sextant.web.HistoryPage
@param HistoryPage page
@param Log.Entry entry
!{Commit commit = entry.commit();}
!{Change change = page.change(entry);}
<bdi class="subject">${page.messages().linked(commit.subject())}</bdi>
@for(String tag : page.tags(commit))<span class="tag release">${tag}</span> @endfor
@if(change != null && change.formerPath() != null)
  <span class="quiet former">was ${change.formerPath()}</span>
@elseif(change != null && change.after() == null)
  <span class="tag">deleted</span>
@endif
@if(!commit.body().isEmpty())
  <details><summary class="tag" aria-label="The rest of the message">…</summary><pre class="message">${page.messages().linked(commit.body())}</pre></details>
@endif
