package dev.sextant.query;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Looks at eight bytes at a time, in a {@code long}. */
final class SwarSearch implements ByteSearch {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long LOW_BITS = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;

    @Override
    public int indexOf(Needle needle, byte[] text, int from, int to) {
        int first = needle.rarest();
        int second = needle.secondRarest();
        long firstFree = spread(needle.freeBits(first));
        long firstValue = spread(needle.value(first));
        long secondFree = spread(needle.freeBits(second));
        long secondValue = spread(needle.value(second));
        int starts = to - needle.length() + 1;
        int at = from;
        for (; at <= starts - Long.BYTES; at += Long.BYTES) {
            long differences = (((long) LONGS.get(text, at + first) | firstFree) ^ firstValue)
                    | (((long) LONGS.get(text, at + second) | secondFree) ^ secondValue);
            // Marks every zero byte, and perhaps a byte above one.
            for (long hits = (differences - LOW_BITS) & ~differences & HIGH_BITS; hits != 0; hits &= hits - 1) {
                int start = at + Long.numberOfTrailingZeros(hits) / Byte.SIZE;
                if (needle.isAt(text, start)) {
                    return start;
                }
            }
        }
        for (; at < starts; at++) {
            if (needle.isAt(text, at)) {
                return at;
            }
        }
        return -1;
    }

    @Override
    public boolean isAscii(byte[] text, int from, int to) {
        long seen = 0;
        int at = from;
        for (; at <= to - Long.BYTES; at += Long.BYTES) {
            seen |= (long) LONGS.get(text, at);
        }
        for (; at < to; at++) {
            seen |= text[at];
        }
        return (seen & HIGH_BITS) == 0;
    }

    private static long spread(byte unit) {
        return (unit & 0xFF) * LOW_BITS;
    }
}
