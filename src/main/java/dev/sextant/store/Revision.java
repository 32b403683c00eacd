package dev.sextant.store;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One published state of a project.
 *
 * @param name a branch or tag, or {@link #DEFAULT}
 * @param partial whether a first indexing has yet to add files
 * @param problem why the last attempt to refresh it failed, if it did
 */
public record Revision(
        String project,
        String name,
        Origin origin,
        Instant indexedAt,
        boolean partial,
        @Nullable String problem) {

    /** The name of the revision that is searched unless another is asked for. */
    public static final String DEFAULT = "";

    public boolean isDefault() {
        return name.equals(DEFAULT);
    }

    /** Whether publishing the other takes this one's place. */
    public boolean isReplacedBy(Revision other) {
        return project.equals(other.project) && name.equals(other.name);
    }

    public Revision withProblem(String cause) {
        return new Revision(project, name, origin, indexedAt, partial, cause);
    }
}
