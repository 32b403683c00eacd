package dev.sextant.query;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/** Looks at a whole vector register of bytes at a time. A range's last load overlaps the one before it. */
final class VectorSearch implements ByteSearch {
    /** A mask must fit in a {@code long}. */
    private static final VectorSpecies<Byte> SPECIES =
            ByteVector.SPECIES_PREFERRED.length() > Long.SIZE ? ByteVector.SPECIES_512 : ByteVector.SPECIES_PREFERRED;

    private static final int LANES = SPECIES.length();

    private final SwarSearch shortRanges = new SwarSearch();

    private VectorSearch() {}

    /** Typed as the interface, so that verifying a caller does not load this class without its module. */
    static ByteSearch create() {
        return new VectorSearch();
    }

    @Override
    public int indexOf(Needle needle, byte[] text, int from, int to) {
        int lastLoad = to - needle.length() + 1 - LANES;
        if (lastLoad < from) {
            return shortRanges.indexOf(needle, text, from, to);
        }
        int first = needle.rarest();
        int second = needle.secondRarest();
        ByteVector firstFree = ByteVector.broadcast(SPECIES, needle.freeBits(first));
        ByteVector firstValue = ByteVector.broadcast(SPECIES, needle.value(first));
        ByteVector secondFree = ByteVector.broadcast(SPECIES, needle.freeBits(second));
        ByteVector secondValue = ByteVector.broadcast(SPECIES, needle.value(second));
        for (int next = from; next < lastLoad + LANES; next += LANES) {
            int at = Math.min(next, lastLoad);
            VectorMask<Byte> both = ByteVector.fromArray(SPECIES, text, at + first)
                    .or(firstFree)
                    .eq(firstValue)
                    .and(ByteVector.fromArray(SPECIES, text, at + second)
                            .or(secondFree)
                            .eq(secondValue));
            if (both.anyTrue()) {
                for (long hits = both.toLong(); hits != 0; hits &= hits - 1) {
                    int start = at + Long.numberOfTrailingZeros(hits);
                    if (needle.isAt(text, start)) {
                        return start;
                    }
                }
            }
        }
        return -1;
    }

    @Override
    public boolean isAscii(byte[] text, int from, int to) {
        int lastLoad = to - LANES;
        if (lastLoad < from) {
            return shortRanges.isAscii(text, from, to);
        }
        ByteVector seen = ByteVector.fromArray(SPECIES, text, lastLoad);
        for (int at = from; at < lastLoad; at += LANES) {
            seen = seen.or(ByteVector.fromArray(SPECIES, text, at));
        }
        return !seen.lt((byte) 0).anyTrue();
    }
}
