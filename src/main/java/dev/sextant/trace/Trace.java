package dev.sextant.trace;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A paste, with the code of each of its frames.
 *
 * @param stopped the limit past which frames were left as text, if there was one
 */
public record Trace(List<Part> parts, @Nullable String stopped) {
    public sealed interface Part {}

    /** Lines that are no frame. */
    public record Text(String text) implements Part {}

    /** The line, cut around the words that name the place. */
    public record Framed(String before, String words, String after, Finding finding) implements Part {}

    public enum Outcome {
        /** The frame names a file, and one file fits. */
        LINE,
        /** It names no line, and its function has one definition. */
        DEFINITION,
        /** Several places have as good a claim. */
        SEVERAL,
        /** A file has the name, but in another folder, and nothing else speaks for it. */
        DOUBTFUL,
        MISSING
    }

    /**
     * The places that a frame may mean.
     *
     * @param total how many places there are, of which only the first may be given
     * @param query finds them all
     */
    public record Finding(Outcome outcome, List<Place> places, int total, String query) {
        static final Finding MISSING = new Finding(Outcome.MISSING, List.of(), 0, "");

        public boolean isSure() {
            return outcome == Outcome.LINE || outcome == Outcome.DEFINITION;
        }
    }

    /**
     * One of them.
     *
     * @param line 0 for the file as a whole
     * @param code the lines around it; empty if the file has no such line
     * @param elsewhere where the frame's function is, if the file defines it but not around this line
     */
    public record Place(
            String path,
            int line,
            List<CodeLine> code,
            @Nullable Function elsewhere) {}

    public record Function(String name, int line) {}

    public List<Framed> frames() {
        return parts.stream()
                .filter(Framed.class::isInstance)
                .map(Framed.class::cast)
                .toList();
    }

    public long count(Outcome... outcomes) {
        List<Outcome> wanted = List.of(outcomes);
        return frames().stream()
                .filter(frame -> wanted.contains(frame.finding().outcome()))
                .count();
    }
}
