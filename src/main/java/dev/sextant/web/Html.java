package dev.sextant.web;

import gg.jte.TemplateOutput;
import gg.jte.html.escape.Escape;

/** Writes the markup that is too hot or too dependent on white space for a template. */
final class Html {
    private final TemplateOutput output;

    Html(TemplateOutput output) {
        this.output = output;
    }

    /** Only for this program's own literals. */
    Html markup(String trusted) {
        output.writeContent(trusted);
        return this;
    }

    Html number(int value) {
        return markup(Integer.toString(value));
    }

    Html text(String text) {
        Escape.htmlContent(text, output);
        return this;
    }

    /** Text that must stay on one line. A browser would take a bare carriage return for a line's end, and drop a NUL. */
    Html line(String text) {
        String shown = text.replace('\0', '␀');
        int from = 0;
        for (int at = shown.indexOf('\r'); at >= 0; at = shown.indexOf('\r', from)) {
            text(shown.substring(from, at)).markup("&#13;");
            from = at + 1;
        }
        return text(shown.substring(from));
    }

    Html attribute(String name, String value) {
        markup(" ").markup(name).markup("=\"");
        Escape.htmlAttribute(value, output);
        return markup("\"");
    }
}
