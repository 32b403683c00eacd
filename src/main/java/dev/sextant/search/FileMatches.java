package dev.sextant.search;

import dev.sextant.store.IndexedFile;
import java.util.List;

/**
 * A file that matches a query.
 *
 * @param tier the label of its {@link Tier}
 * @param matchingLines counts them all, however many are listed
 * @param lines in the file's order; where only some are listed, those that define the name are among them
 */
public record FileMatches(IndexedFile file, String tier, int matchingLines, List<Line> lines) {}
