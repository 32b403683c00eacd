package dev.sextant.web;

import dev.sextant.model.Kind;
import dev.sextant.search.Cursor;
import dev.sextant.search.FileMatches;
import dev.sextant.search.Line;
import dev.sextant.search.Match;
import dev.sextant.search.SearchRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of results.
 *
 * @param searched how many files the index holds
 */
public record SearchPage(Counts counts, SearchRequest request, List<FileMatches> files, int searched) {
    public String query() {
        return counts.query();
    }

    public List<Row> rows(FileMatches file) {
        return file.lines().stream()
                .map(line ->
                        definesFunction(line) ? Row.of(file.file(), line).withoutScope() : Row.of(file.file(), line))
                .toList();
    }

    private static boolean definesFunction(Line line) {
        return line.matches().stream()
                .map(Match::definition)
                .anyMatch(it ->
                        it != null && !it.declaration() && (it.kind() == Kind.FUNCTION || it.kind() == Kind.METHOD));
    }

    /** How many files the pages before this one held. */
    public int filesBefore() {
        Cursor cursor = request.cursor();
        return cursor == null ? 0 : cursor.before().files();
    }

    public @Nullable String nextUrl() {
        String next = counts.summary().next();
        return next == null ? null : Urls.with(Urls.search(query()), "cursor", next);
    }

    /** The search for the typed text itself, where something in it was read as an operator. */
    public @Nullable String literalUrl() {
        String literal = counts.parsed().literal();
        return literal == null ? null : Urls.search(literal);
    }
}
