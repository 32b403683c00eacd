@import dev.sextant.web.HelpPage
@import dev.sextant.web.Urls
@param HelpPage page
@template.layout(title = "Help", width = "narrow", content = @`
<h1>How to search</h1>
<p class="quiet">Type or paste any text: pasted code is never a syntax error. Every result page says how your query was read.</p>
@for(HelpPage.Topic topic : page.topics())
  <h2 class="part">${topic.title()}</h2>
  <div class="card">
  <table class="examples">
    <tr><th>Typed</th><th>Finds</th></tr>
    @for(HelpPage.Example example : topic.examples())
      <tr><td><a href="${Urls.search(example.query())}"><code>${example.query()}</code></a></td><td>${example.finds()}</td></tr>
    @endfor
  </table>
  </div>
@endfor
`)
