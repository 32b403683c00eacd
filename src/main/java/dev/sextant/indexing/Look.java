package dev.sextant.indexing;

import dev.sextant.indexing.Indexer.Occasion;
import java.util.HashSet;
import java.util.Set;

/**
 * What to look at in one project.
 *
 * @param whole whether at everything
 * @param heads whether at its repositories' heads, branches and tags
 * @param paths at and below which files may have changed
 * @param promises how many requests this answers, each of which keeps the server "indexing" until it is done
 */
record Look(Occasion occasion, boolean whole, boolean heads, Set<String> paths, int promises) {
    static final Look AT_HEADS = new Look(Occasion.POLL, false, true, Set.of(), 0);

    /** Past this many, a walk of the whole source costs little more. */
    private static final int MAX_PATHS = 500;

    static Look atEverything(Occasion occasion, int promises) {
        return new Look(occasion, true, true, Set.of(), promises);
    }

    static Look at(String path) {
        return new Look(Occasion.POLL, false, false, Set.of(path), 0);
    }

    Look and(Look other) {
        Occasion eager = occasion.compareTo(other.occasion) < 0 ? occasion : other.occasion;
        if (whole || other.whole || paths.size() + other.paths.size() > MAX_PATHS) {
            return atEverything(eager, promises + other.promises);
        }
        Set<String> both = new HashSet<>(paths);
        both.addAll(other.paths);
        return new Look(eager, false, heads || other.heads, both, promises + other.promises);
    }
}
