package dev.sextant.source;

import dev.sextant.model.Failure;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a source's settings say of its repository.
 *
 * @param branches globs of the further branches and tags to index
 * @param fetchSeconds between two fetches of a URL; null for the default
 * @param bugLinks for each regex that finds a bug in a commit's message, the bug's address
 */
public record GitOptions(List<String> branches, @Nullable Integer fetchSeconds, Map<String, String> bugLinks) {
    public static final GitOptions DEFAULT = new GitOptions(List.of(), null, Map.of());

    private static final int DEFAULT_FETCH_SECONDS = 300;

    public GitOptions {
        if (fetchSeconds != null && fetchSeconds < 1) {
            throw Failure.badInput("fetch-seconds must be at least 1");
        }
    }

    public Duration fetchInterval() {
        return Duration.ofSeconds(Objects.requireNonNullElse(fetchSeconds, DEFAULT_FETCH_SECONDS));
    }
}
