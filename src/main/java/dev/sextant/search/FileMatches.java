package dev.sextant.search;

import dev.sextant.store.IndexedFile;
import dev.sextant.syntax.Languages;
import java.util.List;

/**
 * A file that matches a query.
 *
 * @param matchingLines counts them all, however many are listed
 * @param lines in the file's order; where only some are listed, those that define the name are among them
 */
public record FileMatches(IndexedFile file, int matchingLines, List<Line> lines) {
    /** {@code text} or {@code syntax}. */
    public String tier() {
        return Languages.byId(file.entry().language()).hasSyntax() ? "syntax" : "text";
    }
}
