@import dev.sextant.store.Manifest
@param Manifest manifest
@param String path
<%-- Buttons in the action bar of a file or a folder. The path starts with the project's name. --%>
