package dev.sextant.query;

import java.util.List;

/**
 * A string of bytes in which some bits are free. That covers a letter in either case exactly, and a small class with a
 * few false hits. A search compares its two rarest bytes first.
 */
final class Needle implements Clue {
    private static final int MAX_CLASS_SIZE = 32;
    private static final double SCAN_COST = 0.06;
    private static final double COMPARISON_COST = 10;

    /** With every free bit set. */
    private final byte[] values;

    private final byte[] freeBits;
    private final boolean exact;
    private final int rarest;
    private final int secondRarest;
    private final double cost;

    private Needle(byte[] values, byte[] freeBits, boolean exact) {
        this.values = values;
        this.freeBits = freeBits;
        this.exact = exact;
        int length = values.length;
        double[] shares = new double[length];
        double chance = 1;
        for (int i = 0; i < length; i++) {
            shares[i] = ByteFrequency.of(values[i], freeBits[i]);
            chance *= Math.sqrt(shares[i]); // neighbouring bytes are far from independent
        }
        rarest = rarestBesides(shares, -1);
        secondRarest = length == 1 ? rarest : rarestBesides(shares, rarest);
        double pairChance = shares[rarest] * (length == 1 ? 1 : Math.sqrt(shares[secondRarest]));
        cost = SCAN_COST + COMPARISON_COST * pairChance + LINE_COST * chance * Math.sqrt(shares[rarest]);
    }

    /** For one or more sets that each {@link #fits}. */
    static Needle of(List<CodePointSet> characters) {
        int length = 0;
        for (CodePointSet set : characters) {
            length += Utf8.length(set.max());
        }
        byte[] values = new byte[length];
        byte[] freeBits = new byte[length];
        boolean exact = true;
        int at = 0;
        for (CodePointSet set : characters) {
            exact &= encode(set, values, freeBits, at);
            at += Utf8.length(set.max());
        }
        return new Needle(values, freeBits, exact);
    }

    static Needle of(int codePoint) {
        return of(List.of(CodePointSet.of(codePoint)));
    }

    /** The first byte of any character outside ASCII. */
    static Needle outsideAscii() {
        return new Needle(new byte[] {(byte) 0xFF}, new byte[] {0x3F}, false);
    }

    /** Whether a needle can stand for the set: it is small, and its members are equally long. */
    static boolean fits(CodePointSet set) {
        return set.rangeCount() > 0
                && set.size() <= MAX_CLASS_SIZE
                && Utf8.length(set.first(0)) == Utf8.length(set.max());
    }

    /** Whether the bytes allow nothing but the set. */
    private static boolean encode(CodePointSet set, byte[] values, byte[] freeBits, int at) {
        int[] members = set.members();
        long allowed = 1;
        for (int i = 0; i < Utf8.length(members[0]); i++) {
            int first = Utf8.byteOf(members[0], i);
            int free = 0;
            for (int member : members) {
                free |= Utf8.byteOf(member, i) ^ first;
            }
            values[at + i] = (byte) (first | free);
            freeBits[at + i] = (byte) free;
            allowed <<= Integer.bitCount(free);
        }
        return allowed == members.length;
    }

    /** A byte next to the other, or equal to it, tells less than its share suggests. */
    private int rarestBesides(double[] shares, int other) {
        int best = 0;
        double bestShare = Double.MAX_VALUE;
        for (int i = 0; i < shares.length; i++) {
            boolean related = other >= 0 && (Math.abs(i - other) == 1 || values[i] == values[other]);
            double share = related ? 4 * shares[i] : shares[i];
            if (i != other && share < bestShare) {
                best = i;
                bestShare = share;
            }
        }
        return best;
    }

    /** Whether it finds its characters and nothing else. */
    boolean isExact() {
        return exact;
    }

    int rarest() {
        return rarest;
    }

    int secondRarest() {
        return secondRarest;
    }

    byte value(int index) {
        return values[index];
    }

    byte freeBits(int index) {
        return freeBits[index];
    }

    boolean isAt(byte[] text, int start) {
        for (int i = 0; i < values.length; i++) {
            if ((text[start + i] | freeBits[i]) != values[i]) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int length() {
        return values.length;
    }

    @Override
    public int indexIn(byte[] text, int from, int to) {
        return ByteSearch.FASTEST.indexOf(this, text, from, to);
    }

    @Override
    public double cost() {
        return cost;
    }
}
