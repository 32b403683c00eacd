package dev.sextant.indexing;

import org.jspecify.annotations.Nullable;

/**
 * What a run did to one project.
 *
 * @param analysed the number of new file versions
 * @param removed the number of searched files that are gone
 * @param problem why the project was left as it was
 */
public record Outcome(
        String project, int analysed, int removed, @Nullable String problem) {
    public boolean changedAnything() {
        return analysed > 0 || removed > 0;
    }
}
