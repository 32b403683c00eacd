package dev.sextant.web;

import dev.sextant.search.Line;
import dev.sextant.search.Match;
import dev.sextant.xref.Site;
import gg.jte.Content;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One line in a list of matches: on the result page, Lines Matching or References.
 *
 * @param clipped whether the text starts in the middle of its line
 * @param marks in order, and disjoint
 * @param kind what a match in it defines, if one does
 */
public record Row(
        String path,
        int number,
        String text,
        boolean clipped,
        List<Mark> marks,
        @Nullable String scope,
        @Nullable String kind,
        String container,
        boolean dim) {

    /** A match, which stands for a symbol where the page tells them apart. */
    public record Mark(int start, int end, @Nullable SymbolChoice symbol) {}

    static Row of(String path, Line line) {
        List<Mark> marks = line.matches().stream()
                .map(match -> new Mark(match.start(), match.end(), null))
                .toList();
        var defined = line.matches().stream()
                .map(Match::definition)
                .filter(Objects::nonNull)
                .findFirst();
        return new Row(
                path,
                line.number(),
                line.text(),
                line.offset() > 0,
                marks,
                line.scope(),
                defined.map(it -> it.kind().label() + (it.declaration() ? " declaration" : ""))
                        .orElse(null),
                defined.map(it -> it.container()).orElse(""),
                false);
    }

    /** One row for each line. The sites are of one name, in order within each file. */
    static List<Row> of(List<Site> sites, String name) {
        List<Row> rows = new ArrayList<>();
        for (int first = 0, end = 0; first < sites.size(); first = end) {
            Site site = sites.get(first);
            List<Mark> marks = new ArrayList<>();
            for (; end < sites.size() && sameLine(site, sites.get(end)); end++) {
                int start = site.start() + sites.get(end).column() - site.column();
                if (site.text().startsWith(name, start)) {
                    marks.add(new Mark(start, start + name.length(), null));
                }
            }
            rows.add(new Row(
                    site.path(),
                    site.line(),
                    site.text(),
                    site.offset() != null,
                    marks,
                    site.scope(),
                    null,
                    "",
                    false));
        }
        return rows;
    }

    private static boolean sameLine(Site one, Site other) {
        return one.line() == other.line() && one.path().equals(other.path());
    }

    Row withMarks(List<Mark> marks) {
        return new Row(path, number, text, clipped, marks, scope, kind, container, dim);
    }

    Row dimmed() {
        return new Row(path, number, text, clipped, marks, scope, kind, container, true);
    }

    /** A function's own definition is in that function, which a list of definitions need not say. */
    Row withoutScope() {
        return new Row(path, number, text, clipped, marks, null, kind, container, dim);
    }

    public String url() {
        return Urls.line(path, number);
    }

    public boolean hasLinks() {
        return marks.stream().anyMatch(mark -> mark.symbol() != null);
    }

    /** The text less its indentation, with its marks. */
    public Content code() {
        return output -> {
            Html html = new Html(output).text(clipped ? "…" : "");
            int indentation = text.length() - text.stripLeading().length();
            int at = marks.isEmpty()
                    ? indentation
                    : Math.min(indentation, marks.getFirst().start());
            for (Mark mark : marks) {
                int start = Math.max(at, mark.start());
                html.text(text.substring(at, start));
                at = Math.max(start, mark.end());
                write(html, text.substring(start, at), mark.symbol());
            }
            html.text(text.substring(at));
        };
    }

    private static void write(Html html, String match, @Nullable SymbolChoice symbol) {
        if (symbol == null) {
            html.markup("<mark>").text(match).markup("</mark>");
        } else {
            html.markup("<a").attribute("href", symbol.url()).attribute("title", symbol.description());
            html.markup("><mark").attribute("class", symbol.colour()).markup(">");
            html.text(match).markup("</mark></a>");
        }
    }
}
