package dev.sextant.history;

import dev.sextant.history.Draft.Kept;
import dev.sextant.model.Failure;
import dev.sextant.source.Text;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** How a file as it is shown lines up with its commit's. Git is never handed the file: that would run its filters. */
final class Uncommitted {
    private final byte[] shown;
    private final boolean tracked;
    private final boolean differs;
    private final boolean asGitCounts;
    private final int[] origins;

    private Uncommitted(byte[] shown, byte[] committed, boolean tracked, Charset encoding) {
        TextLines after = TextLines.plain(shown, encoding);
        TextLines before = Arrays.equals(shown, committed) ? after : TextLines.plain(committed, encoding);
        this.shown = shown;
        this.tracked = tracked;
        this.differs = !tracked || !before.lines().equals(after.lines());
        this.asGitCounts = before.asGitCounts();
        this.origins = Edits.between(before.lines(), after.lines(), TextLines.COMPARISONS)
                .origins(after.lines().size());
    }

    /** For a text file. */
    static Uncommitted of(Place place) {
        Optional<byte[]> indexed = place.fromDisk().map(place::bytesOf);
        Optional<byte[]> committed = Trees.find(place).map(version -> Contents.bytes(place, version));
        byte[] shown = indexed.or(() -> committed).orElseThrow(place::missing);
        if (Text.isBinary(shown, place.encoding())) {
            throw Failure.notFound(place.path() + " is a binary file, so its lines have no history");
        }
        if (Contents.hasTooManyLines(shown)
                || committed.filter(Contents::hasTooManyLines).isPresent()) {
            throw Contents.tooLarge(place.path());
        }
        return new Uncommitted(shown, committed.orElse(new byte[0]), committed.isPresent(), place.encoding());
    }

    /** Whether the commit has the file at all. */
    boolean isTracked() {
        return tracked;
    }

    boolean differs() {
        return differs;
    }

    List<Kept> kept() {
        List<Kept> kept = new ArrayList<>();
        for (int start = 0, end; start < origins.length; start = end) {
            end = start + 1;
            if (origins[start] >= 0) {
                while (end < origins.length && origins[end] == origins[end - 1] + 1) {
                    end++;
                }
                kept.add(new Kept(start + 1, origins[start] + 1, end - start));
            }
        }
        return kept;
    }

    byte[] shown() {
        return shown;
    }

    int lineCount() {
        return origins.length;
    }

    /** The commit's number for a line; 0 if the line is new. */
    int committedLine(int line) {
        return origins[line - 1] + 1;
    }

    IntStream committedLines(LineRange range) {
        return IntStream.rangeClosed(range.first(), range.last())
                .map(this::committedLine)
                .filter(line -> line > 0);
    }

    /** See {@link TextLines#asGitCounts}. */
    boolean asGitCounts() {
        return asGitCounts;
    }
}
