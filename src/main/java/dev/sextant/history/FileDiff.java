package dev.sextant.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.source.Text;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How one file changed.
 *
 * @param hunks empty if no line changed; the last may be only a count of the unchanged lines at the end
 * @param omission why its lines are not given
 */
public record FileDiff(
        Change change,
        List<Hunk> hunks,
        int removed,
        int added,
        @Nullable Omission omission) {
    public enum Omission {
        BINARY,
        SUBMODULE,
        /** A side is past {@link Contents#LARGEST} or {@link Contents#MOST_LINES}. */
        TOO_LARGE,
        /** The repository lacks a side: it is a partial clone, or damaged. */
        ABSENT,
        /** The page has no room for it. */
        NO_ROOM
    }

    static FileDiff omitted(Change change, Omission why) {
        return new FileDiff(change, List.of(), 0, 0, why);
    }

    /**
     * @param git holds the objects of both sides, or is null
     * @param room for this many lines
     */
    static FileDiff of(
            Change change,
            Function<Version, byte[]> contents,
            Function<Version, Charset> encodings,
            @Nullable ProjectGit git,
            boolean whole,
            int room) {
        byte[] older = change.before() == null ? new byte[0] : contents.apply(change.before());
        byte[] newer = change.after() == null ? new byte[0] : contents.apply(change.after());
        Charset olderEncoding = change.before() == null ? UTF_8 : encodings.apply(change.before());
        Charset newerEncoding = encodings.apply(change.latest());
        if (Text.isBinary(older, olderEncoding) || Text.isBinary(newer, newerEncoding)) {
            return omitted(change, Omission.BINARY);
        }
        if (Contents.hasTooManyLines(older) || Contents.hasTooManyLines(newer)) {
            return omitted(change, Omission.TOO_LARGE);
        }
        TextLines before = TextLines.exact(older, olderEncoding);
        TextLines after = TextLines.exact(newer, newerEncoding);
        Edits edits = git != null
                        && change.before() != null
                        && change.after() != null
                        && before.asGitCounts()
                        && after.asGitCounts()
                ? Edits.byGit(git, change.before().object(), change.after().object())
                : Edits.between(before.lines(), after.lines(), TextLines.COMPARISONS);
        int removed = edits.removed().cardinality();
        int added = edits.added().cardinality();
        if (removed + added == 0) {
            return new FileDiff(change, List.of(), 0, 0, null);
        }
        if (added + removed + (whole ? after.lines().size() - added : 0) <= room) {
            FileDiff diff =
                    new FileDiff(change, Hunk.of(before.lines(), after.lines(), edits, whole), removed, added, null);
            if (diff.lineCount() <= room) {
                return diff;
            }
        }
        return new FileDiff(change, List.of(), removed, added, Omission.NO_ROOM);
    }

    int lineCount() {
        return hunks.stream().mapToInt(Hunk::lineCount).sum();
    }
}
