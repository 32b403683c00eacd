package dev.sextant.history;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What became of one file. A side is null where there was no such file, or none that the project may show. */
public record Change(@Nullable Version before, @Nullable Version after) {
    /** The later side, unless the file was deleted. */
    public Version latest() {
        return after != null ? after : Objects.requireNonNull(before);
    }

    public String path() {
        return latest().path();
    }

    /** The path that it was renamed or copied from, if it was. */
    public @Nullable String formerPath() {
        return before == null || before.path().equals(path()) ? null : before.path();
    }

    public boolean changesMode() {
        return before != null && after != null && !before.mode().equals(after.mode());
    }

    Stream<Version> sides() {
        return Stream.of(before, after).filter(Objects::nonNull);
    }
}
