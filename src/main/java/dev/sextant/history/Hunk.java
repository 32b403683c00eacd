package dev.sextant.history;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Changes that lie close together, with the lines around them.
 *
 * @param hidden how many unchanged lines before it are left out
 */
public record Hunk(int hidden, List<Block> blocks) {
    /** As OpenGrok has it: an unchanged run of 20 lines or more shrinks to 8 at each end. */
    private static final int CONTEXT = 8;

    private static final int SHORTEST_SHRUNK = 20;
    private static final int BYTES_OF_A_LINE = 100;

    /** Lines that became others, or else the same lines under their old and their new numbers. */
    public record Block(boolean changed, List<Line> before, List<Line> after) {
        private static Block changed(List<Line> before, List<Line> after) {
            ChangedWords.mark(before, after);
            return new Block(true, before, after);
        }
    }

    /**
     * One line of one side.
     *
     * @param text with its line end, if it has one
     * @param marked the characters of its changed words
     */
    public record Line(int number, String text, BitSet marked) {
        Line(int number, String text) {
            this(number, text, new BitSet(0));
        }
    }

    /** Lines of a file, the first of which has this number. */
    record Stretch(int first, List<String> texts) {
        int size() {
            return texts.size();
        }
    }

    static List<Hunk> of(List<String> before, List<String> after, Edits edits, boolean whole) {
        return of(new Stretch(1, before), new Stretch(1, after), edits, whole);
    }

    static List<Hunk> of(Stretch before, Stretch after, Edits edits, boolean whole) {
        List<Hunk> hunks = new ArrayList<>();
        List<Block> blocks = new ArrayList<>();
        int hidden = 0;
        int older = 0;
        int newer = 0;
        while (older < before.size() || newer < after.size()) {
            int removed = edits.removed().nextClearBit(older) - older;
            int added = edits.added().nextClearBit(newer) - newer;
            if (removed + added > 0) {
                blocks.add(Block.changed(lines(before, older, removed), lines(after, newer, added)));
                older += removed;
                newer += added;
                continue;
            }
            int same = Math.min(
                    unchanged(edits.removed(), older, before.size()), unchanged(edits.added(), newer, after.size()));
            if (same == 0) {
                throw new IllegalStateException("the edits do not fit the lines");
            }
            boolean last = older + same == before.size() && newer + same == after.size();
            boolean shrunk = !whole && same >= SHORTEST_SHRUNK;
            int head = !shrunk ? same : blocks.isEmpty() ? 0 : CONTEXT;
            addSame(blocks, lines(before, older, head), lines(after, newer, head));
            older += same;
            newer += same;
            if (shrunk) {
                if (!blocks.isEmpty()) {
                    hunks.add(new Hunk(hidden, blocks));
                }
                int tail = last ? 0 : CONTEXT;
                hidden = same - head - tail;
                blocks = new ArrayList<>();
                addSame(blocks, lines(before, older - tail, tail), lines(after, newer - tail, tail));
            }
        }
        if (hidden > 0 || !blocks.isEmpty()) {
            hunks.add(new Hunk(hidden, blocks));
        }
        return hunks;
    }

    private static void addSame(List<Block> blocks, List<Line> before, List<Line> after) {
        if (!before.isEmpty()) {
            blocks.add(new Block(false, before, after));
        }
    }

    private static int unchanged(BitSet changed, int from, int size) {
        int next = changed.nextSetBit(from);
        return (next < 0 ? size : next) - from;
    }

    private static List<Line> lines(Stretch all, int from, int count) {
        return IntStream.range(from, from + count)
                .mapToObj(at -> new Line(all.first() + at, all.texts().get(at)))
                .toList();
    }

    /** As a unified difference has them. */
    int lineCount() {
        return blocks.stream()
                .mapToInt(block ->
                        block.after().size() + (block.changed() ? block.before().size() : 0))
                .sum();
    }

    /** Roughly what it takes in memory. */
    long bytes() {
        return blocks.stream()
                .flatMap(block -> Stream.concat(block.before().stream(), block.after().stream()))
                .mapToLong(line -> BYTES_OF_A_LINE + line.text().length())
                .sum();
    }
}
