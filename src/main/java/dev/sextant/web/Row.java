package dev.sextant.web;

import dev.sextant.search.Line;
import dev.sextant.search.Match;
import dev.sextant.store.IndexedFile;
import dev.sextant.xref.Site;
import gg.jte.Content;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
        boolean dim,
        List<Note> notes) {
    /** A further label, which may be a link. */
    public record Note(String text, @Nullable String url) {}

    /** A match, which stands for a symbol where the page tells them apart. */
    public record Mark(int start, int end, @Nullable SymbolChoice symbol) {}

    static Row of(IndexedFile file, Line line) {
        List<Mark> marks = line.matches().stream()
                .map(match -> new Mark(match.start(), match.end(), null))
                .toList();
        var defined = line.matches().stream()
                .map(Match::definition)
                .filter(Objects::nonNull)
                .findFirst();
        return new Row(
                file.path(),
                line.number(),
                line.text(),
                line.offset() > 0,
                marks,
                line.scope(),
                defined.map(it -> it.kind().label() + (it.declaration() ? " declaration" : ""))
                        .orElse(null),
                defined.map(it -> file.language().written(it.container())).orElse(""),
                false,
                List.of());
    }

    /** One row for each line. The sites are in order within each file. */
    static List<Row> of(List<Site> sites) {
        List<Row> rows = new ArrayList<>();
        for (int first = 0, end = 0; first < sites.size(); first = end) {
            Site site = sites.get(first);
            Set<Mark> marks = new LinkedHashSet<>();
            Set<Note> notes = new LinkedHashSet<>();
            for (; end < sites.size() && sameLine(site, sites.get(end)); end++) {
                Site next = sites.get(end);
                int start = site.start() + next.column() - site.column();
                if (start + next.length() <= site.text().length()) {
                    marks.add(new Mark(start, start + next.length(), null));
                }
                notes.addAll(notesOn(next));
            }
            rows.add(new Row(
                    site.path(),
                    site.line(),
                    site.text(),
                    site.offset() != null,
                    List.copyOf(marks),
                    site.scope(),
                    null,
                    "",
                    false,
                    List.copyOf(notes)));
        }
        return rows;
    }

    private static List<Note> notesOn(Site site) {
        if (site.name() != null && site.id() != null) {
            Note other = new Note(site.name(), Urls.symbol(site.id()));
            return site.depth() == null || site.depth() == 1
                    ? List.of(other)
                    : List.of(other, new Note("at depth " + site.depth(), null));
        }
        String manner = Stream.of(site.implicit() == null ? null : "implicit", site.role())
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" "));
        return manner.isEmpty() ? List.of() : List.of(new Note(manner, null));
    }

    private static boolean sameLine(Site one, Site other) {
        return one.line() == other.line() && one.path().equals(other.path());
    }

    Row withMarks(List<Mark> marks) {
        return new Row(path, number, text, clipped, marks, scope, kind, container, dim, notes);
    }

    Row dimmed() {
        return new Row(path, number, text, clipped, marks, scope, kind, container, true, notes);
    }

    /** A function's own definition is in that function, which a list of definitions need not say. */
    Row withoutScope() {
        return new Row(path, number, text, clipped, marks, null, kind, container, dim, notes);
    }

    public String url() {
        return Urls.line(path, number);
    }

    public boolean hasLinks() {
        return marks.stream().anyMatch(mark -> mark.symbol() != null);
    }

    int indentation() {
        return text.length() - text.stripLeading().length();
    }

    /** The text with its marks, less at most so much of its indentation. */
    public Content code(int leftOut) {
        return output -> {
            Html html = new Html(output).text(clipped ? "…" : "");
            int indentation = Math.min(leftOut, indentation());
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
