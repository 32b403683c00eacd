package dev.sextant.web;

import dev.sextant.model.Words;
import dev.sextant.trace.CodeLine;
import dev.sextant.trace.Paste;
import dev.sextant.trace.Trace;
import dev.sextant.trace.Trace.Outcome;
import gg.jte.Content;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A trace, or the empty form for one.
 *
 * @param addressed whether the page's address holds the text
 */
public record TracePage(Paste paste, Trace trace, boolean addressed) {
    public boolean isEmpty() {
        return paste.text().isBlank();
    }

    public String summary() {
        List<String> parts = new ArrayList<>();
        parts.add(Words.number(trace.count(Outcome.LINE, Outcome.DEFINITION)) + " of "
                + Words.count(trace.frames().size(), "frame") + " linked");
        long unsure = trace.count(Outcome.SEVERAL, Outcome.DOUBTFUL);
        if (unsure > 0) {
            parts.add(Words.number(unsure) + " uncertain");
        }
        long missing = trace.count(Outcome.MISSING);
        if (missing > 0) {
            parts.add(Words.number(missing) + " not in the index");
        }
        return String.join(" · ", parts);
    }

    public static String url(Trace.Place place) {
        return place.code().isEmpty() ? Urls.file(place.path()) : Urls.line(place.path(), place.line());
    }

    public static Content code(CodeLine line) {
        return output -> {
            Html html = new Html(output);
            for (CodeLine.Run run : line.runs()) {
                if (run.type() == null) {
                    html.text(run.text());
                } else {
                    html.markup("<span")
                            .attribute("class", "t-" + run.type().name().toLowerCase(Locale.ROOT));
                    html.markup(">").text(run.text()).markup("</span>");
                }
            }
        };
    }
}
