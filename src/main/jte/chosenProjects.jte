@import dev.sextant.web.ProjectChoice
@param ProjectChoice projects
@for(String name : projects.names())
<input type="hidden" name="project" value="${name}">
@endfor
