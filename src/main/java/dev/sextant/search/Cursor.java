package dev.sextant.search;

import dev.sextant.model.Failure;
import dev.sextant.search.SearchSummary.Totals;

/**
 * Where a page ended. It holds everything needed to go on, so a server keeps no state for it.
 *
 * @param snapshot the id of the snapshot that its numbers refer to
 * @param stage the ordinal of a {@link Stage}
 * @param nextFile the stage goes on with this file
 * @param skip how many files were given already of the sorted group that starts at {@code nextFile}
 * @param before the totals of the pages so far
 */
public record Cursor(String snapshot, int stage, int nextFile, int skip, Totals before) {

    public static Cursor parse(String text) {
        String[] parts = text.split("\\.", -1);
        try {
            if (parts.length == 6 && !text.contains("-")) {
                Totals before = new Totals(Integer.parseInt(parts[4]), Long.parseLong(parts[5]));
                int stage = Integer.parseInt(parts[1]);
                if (stage < Stage.values().length) {
                    return new Cursor(parts[0], stage, Integer.parseInt(parts[2]), Integer.parseInt(parts[3]), before);
                }
            }
        } catch (NumberFormatException _) {
            // refused below, like any other text that is no cursor
        }
        throw Failure.badInput("that is not a cursor; pass the `next` of the page before, unchanged");
    }

    String encode() {
        return snapshot + "." + stage + "." + nextFile + "." + skip + "." + before.files() + "." + before.lines();
    }
}
