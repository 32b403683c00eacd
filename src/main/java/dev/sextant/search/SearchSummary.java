package dev.sextant.search;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is known about a search once its files have been delivered.
 *
 * @param complete whether the totals are exact; otherwise they are lower bounds
 * @param stopped the limit, or the first indexing, that cut the search short
 * @param next the cursor of the next page
 * @param facets if counts were asked for
 * @param coverage if the query asks what is unreferenced, which only a compiler can tell
 */
public record SearchSummary(
        Totals totals,
        boolean complete,
        @Nullable String stopped,
        @Nullable String next,
        @Nullable Facets facets,
        @Nullable Coverage coverage) {
    /** Of the {@code files} of parsed languages that the query's filters keep, how many a compiler saw. */
    public record Coverage(int files, int compiled) {}

    public record Totals(int files, long lines) {
        static final Totals NONE = new Totals(0, 0);

        Totals plus(FileMatches file) {
            return new Totals(files + 1, lines + file.matchingLines());
        }
    }

    /**
     * The number of matching files by project, by language and by folder, largest first. The folders are the first
     * level at which the files part ways, as {@code PROJECT/dir}.
     */
    public record Facets(Map<String, Integer> project, Map<String, Integer> language, Map<String, Integer> folder) {}
}
