@import dev.sextant.model.Words
@import dev.sextant.web.IndexAge
!{IndexAge age = IndexAge.current();}
@if(age != null)
<footer class="age">
  <p>${age.subject().isEmpty() ? "The oldest source" : age.subject()} was indexed
    <time datetime="${age.indexedAt().toString()}" title="${Words.time(age.indexedAt())}">${age.ago()}</time>.</p>
  @for(String problem : age.problems())
    <p class="notice">${problem}</p>
  @endfor
</footer>
@endif
