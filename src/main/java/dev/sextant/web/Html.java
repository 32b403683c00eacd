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

    Html attribute(String name, String value) {
        markup(" ").markup(name).markup("=\"");
        Escape.htmlAttribute(value, output);
        return markup("\"");
    }
}
