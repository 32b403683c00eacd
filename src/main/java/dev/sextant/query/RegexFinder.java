package dev.sextant.query;

import dev.sextant.model.Deadline;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Looks for clues, then runs one automaton forwards over each line that holds one, for a match's end, and another
 * backwards from there, for its start. Nothing is built until there is text to search.
 */
final class RegexFinder implements Finder {
    private static final Needle NEWLINE = Needle.of('\n');

    private final Regex regex;
    private final boolean spansLines;
    private final Pool<Scan> scans = new Pool<>(Scan::new);

    RegexFinder(Regex regex, boolean spansLines) {
        this.regex = regex;
        this.spansLines = spansLines;
    }

    @Override
    public void find(byte[] text, int from, int to, MatchSink out, Deadline deadline) {
        Scan scan = scans.take();
        scan.find(text, from, to, out, deadline);
        scans.giveBack(scan);
    }

    private static int lineEnd(byte[] text, int position, int to) {
        int newline = NEWLINE.indexIn(text, position, to);
        return newline < 0 ? to : newline;
    }

    /** One thread's automata and place. */
    private final class Scan {
        private final List<Clue> clues = Clues.of(regex);
        private final boolean canBeEmpty = regex.canBeEmpty();
        private final Dfa forward = new Dfa(Nfa.searching(regex));
        private @Nullable Dfa backward;

        /** Where each clue was last seen, so that a rare one is not sought again after each hit of a common one. */
        private final int[] sightings = new int[clues.size()];

        void find(byte[] text, int from, int to, MatchSink out, Deadline deadline) {
            Arrays.fill(sightings, -1);
            if (clues.isEmpty() || spansLines) {
                if (clues.isEmpty() || nextClue(text, from, to, deadline) < to) {
                    addMatches(text, from, to, from, to, out, deadline);
                }
                return;
            }
            for (int at = from; at < to; ) {
                int clue = nextClue(text, at, to, deadline);
                if (clue == to) {
                    return;
                }
                int lineStart = clue;
                while (lineStart > at && text[lineStart - 1] != '\n') {
                    lineStart--;
                }
                int lineEnd = lineEnd(text, clue, to);
                addMatches(text, from, to, lineStart, lineEnd, out, deadline);
                at = lineEnd + 1;
            }
        }

        /** Gives {@code to} if there is none. */
        private int nextClue(byte[] text, int at, int to, Deadline deadline) {
            int nearest = to;
            for (int i = 0; i < sightings.length; i++) {
                if (sightings[i] < at) {
                    int found = clues.get(i).indexIn(text, at, to, deadline);
                    sightings[i] = found < 0 ? to : found;
                }
                nearest = Math.min(nearest, sightings[i]);
            }
            return nearest;
        }

        private void addMatches(byte[] text, int from, int to, int first, int limit, MatchSink out, Deadline deadline) {
            int markedUntil = -1; // the end of the last line that has a match
            int empty = -1; // that line's first match, as long as it has only empty ones
            for (int at = first; at <= limit; ) {
                int end = forward.findEnd(text, from, to, at, limit, deadline);
                if (end == Dfa.NO_MATCH) {
                    break;
                }
                int start = end == at ? at : backward().findStart(text, from, to, at, end, deadline);
                if (empty >= 0 && start > markedUntil) {
                    out.add(empty, empty);
                    empty = -1;
                }
                if (start < end) {
                    out.add(start, end);
                    empty = -1;
                    if (canBeEmpty && end - 1 > markedUntil) {
                        markedUntil = lineEnd(text, end - 1, to);
                    }
                } else if (end > markedUntil && isPlaceInLine(text, from, to, end)) {
                    empty = end;
                    markedUntil = lineEnd(text, end, to);
                }
                at = start < end ? end : end + 1;
            }
            if (empty >= 0) {
                out.add(empty, empty);
            }
        }

        /** The automaton also finds an empty match after the last line. */
        private static boolean isPlaceInLine(byte[] text, int from, int to, int position) {
            return position < to || (to > from && text[to - 1] != '\n');
        }

        private Dfa backward() {
            if (backward == null) {
                backward = new Dfa(Nfa.reversed(regex));
            }
            return backward;
        }
    }
}
