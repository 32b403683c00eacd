package dev.sextant.history;

import java.util.List;

/**
 * An indexed file that differs from its commit's.
 *
 * @param tracked whether the commit has the file at all
 */
public record Draft(boolean tracked, List<Kept> kept) {
    /** Lines that the commit has too: that many from this line of the indexed text, and from that one of the commit's. */
    public record Kept(int indexed, int committed, int count) {}
}
