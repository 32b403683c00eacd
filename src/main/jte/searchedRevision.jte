@import dev.sextant.web.Switcher
@import dev.sextant.web.Viewpoint
!{String name = Viewpoint.indexedName();}
<%-- Stands in the search form, so that a search from a branch's page stays on that branch. --%>
@if(name != null)
<label class="searched" title="Search this revision; clear it to search the default branches"><input type="checkbox" name="r" value="${name}" checked><span>${Switcher.shortened(name)}</span></label>
@endif
