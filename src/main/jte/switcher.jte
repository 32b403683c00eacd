@import dev.sextant.store.Manifest
@param Manifest manifest
@param String path
<%-- Stands before the crumbs of a file or a folder. The path starts with the project's name. --%>
