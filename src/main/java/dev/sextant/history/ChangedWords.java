package dev.sextant.history;

import dev.sextant.history.Hunk.Line;
import java.util.BitSet;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Marks the words in which some removed lines differ from the added ones. Words may have moved from line to line. */
final class ChangedWords {
    private static final Pattern WORD = Pattern.compile("(?s)[\\p{L}\\p{M}\\p{N}_]+|[ \\t]+|.");
    private static final int MOST_CHARACTERS = 50_000;
    private static final long COMPARISONS_FOR_A_WORD = 500;

    /** A line with more than this changed reads better as a new line than as a patchwork. */
    private static final double MOSTLY = 0.75;

    private ChangedWords() {}

    static void mark(List<Line> before, List<Line> after) {
        if (before.isEmpty() || after.isEmpty() || length(before) + length(after) > MOST_CHARACTERS) {
            return;
        }
        List<String> older = words(before);
        List<String> newer = words(after);
        Edits edits = Edits.between(older, newer, COMPARISONS_FOR_A_WORD * (older.size() + newer.size()));
        mark(before, older, edits.removed());
        mark(after, newer, edits.added());
    }

    private static long length(List<Line> lines) {
        return lines.stream().mapToLong(line -> line.text().length()).sum();
    }

    private static List<String> words(List<Line> lines) {
        return lines.stream()
                .flatMap(line -> WORD.matcher(line.text()).results())
                .map(MatchResult::group)
                .toList();
    }

    private static void mark(List<Line> lines, List<String> words, BitSet changed) {
        int word = 0;
        for (Line line : lines) {
            int visible = 0;
            int visibleChanged = 0;
            for (int at = 0; at < line.text().length(); word++) {
                String text = words.get(word);
                boolean blank = text.isBlank();
                boolean bridge = blank && at > 0 && changed.get(word - 1) && changed.get(word + 1);
                if (!text.equals("\n") && (changed.get(word) || bridge)) {
                    line.marked().set(at, at + text.length());
                    visibleChanged += blank ? 0 : text.length();
                }
                visible += blank ? 0 : text.length();
                at += text.length();
            }
            if (visibleChanged > MOSTLY * visible) {
                line.marked().clear();
            }
        }
    }
}
