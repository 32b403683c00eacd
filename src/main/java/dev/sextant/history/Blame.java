package dev.sextant.history;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where each line of a file came from.
 *
 * @param runs in order, with no gaps
 * @param ranks by id, each commit's place among those that own lines; the oldest is 1
 */
public record Blame(List<Run> runs, Map<String, Integer> ranks) {
    /** Neighbouring lines with one source. */
    public record Run(int firstLine, int lineCount, Source source, int lineThen) {}

    public sealed interface Source {}

    /**
     * Lines that a commit wrote.
     *
     * @param path the file's in that commit
     * @param earlier the file before that commit; null if the commit added it
     */
    public record Committed(
            Commit commit, String path, @Nullable Earlier earlier) implements Source {}

    public record Earlier(String commit, String path) {}

    public enum Unknown implements Source {
        UNCOMMITTED("Not committed yet"),
        /** They were written where the project does not show, and were moved here. */
        OUTSIDE("From outside this project");

        private final String label;

        Unknown(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /** The commit's runs, laid over the file as it is shown. */
    static Blame of(List<Run> committed, Uncommitted file) {
        List<Run> runs = new ArrayList<>();
        int at = 0;
        for (int line = 1; line <= file.lineCount(); line++) {
            int known = file.committedLine(line);
            // Git may see fewer lines: see TextLines.
            while (at + 1 < committed.size() && committed.get(at + 1).firstLine() <= known) {
                at++;
            }
            Run origin = known == 0 || committed.isEmpty() ? null : committed.get(at);
            Source source = origin == null ? Unknown.UNCOMMITTED : origin.source();
            if (!runs.isEmpty() && runs.getLast().source().equals(source)) {
                Run last = runs.removeLast();
                runs.add(new Run(last.firstLine(), last.lineCount() + 1, source, last.lineThen()));
            } else {
                runs.add(new Run(line, 1, source, origin == null ? 0 : origin.lineThen() + known - origin.firstLine()));
            }
        }
        return new Blame(runs, ranks(runs));
    }

    private static Map<String, Integer> ranks(List<Run> runs) {
        Map<String, Integer> ranks = new HashMap<>();
        runs.stream()
                .map(Run::source)
                .filter(Committed.class::isInstance)
                .map(source -> ((Committed) source).commit())
                .sorted(Comparator.comparing((Commit commit) -> commit.author().time())
                        .thenComparing(Commit::id))
                .forEachOrdered(commit -> ranks.putIfAbsent(commit.id(), ranks.size() + 1));
        return ranks;
    }

    public int rank(Commit commit) {
        return Objects.requireNonNull(ranks.get(commit.id()));
    }
}
