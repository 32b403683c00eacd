@import dev.sextant.web.ProjectChoice
@param ProjectChoice projects
<%-- A script makes each dialog when it is first asked for. --%>
<template id="go-dialog"><dialog class="dialog go" aria-label="Go to a file or a symbol">
@template.goForm(typed = "", projects = projects)
<div></div>
</dialog></template>
<template id="keys-dialog"><dialog class="dialog" aria-label="Keys">
<form method="dialog" class="heading"><strong>Keys</strong><button class="button actions">Close</button></form>
@template.keys()
</dialog></template>
