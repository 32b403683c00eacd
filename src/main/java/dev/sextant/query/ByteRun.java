package dev.sextant.query;

import java.util.Arrays;

/** So many bytes in a row from one class. A byte outside the class rules out every run across it, so most are skipped. */
final class ByteRun implements Clue {
    private final boolean[] members = new boolean[256];
    private final int length;
    private final double cost;

    /** For {@code length} characters of the set. Those outside ASCII are not told apart. */
    ByteRun(CodePointSet set, int length) {
        this.length = length;
        double share = 0;
        for (int unit = 0; unit < 0x80; unit++) {
            members[unit] = set.contains(unit);
            share += members[unit] ? ByteFrequency.of(unit) : 0;
        }
        if (set.max() >= 0x80) {
            Arrays.fill(members, 0x80, 0x100, true);
            share += 0.002;
        }
        share = Math.min(0.95, share);
        double probes = 1 / ((1 - share) * length);
        cost = (0.5 + 4 * share) * Math.min(1, probes) + LINE_COST * (1 - share) * Math.pow(share, (length + 1) / 2.0);
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public int indexIn(byte[] text, int from, int to) {
        int checked = from; // the bytes from the window's start to here are members
        for (int start = from; start <= to - length; ) {
            int at = start + length - 1;
            while (at >= checked && members[text[at] & 0xFF]) {
                at--;
            }
            if (at < checked) {
                return start;
            }
            checked = start + length;
            start = at + 1;
        }
        return -1;
    }

    @Override
    public double cost() {
        return cost;
    }
}
