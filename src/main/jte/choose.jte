@import dev.sextant.web.PickerPage
@param PickerPage page
@template.layout(title = "Choose projects", query = page.query(), width = "narrow", content = @`
<h1>Choose projects</h1>
<p class="quiet">Your searches keep to these until you choose again. This browser remembers them.</p>
<div class="card">@template.picker(page = page)</div>
`)
