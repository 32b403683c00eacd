@import dev.sextant.web.FilePage
@param FilePage page
<%-- A column left of the line numbers, as a flex item of .sheet. It starts level with the first line, and every line is var(--line) high. --%>
