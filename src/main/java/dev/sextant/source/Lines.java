package dev.sextant.source;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Finds line breaks in a {@link Text}'s bytes, eight bytes at a step. */
public final class Lines {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long LOW_BITS = 0x7F7F7F7F7F7F7F7FL;
    private static final long BREAKS = 0x0A0A0A0A0A0A0A0AL;

    private Lines() {}

    /** The number of line breaks from {@code from} up to {@code to}. */
    public static int count(byte[] text, int from, int to) {
        int count = 0;
        int at = from;
        for (; at <= to - Long.BYTES; at += Long.BYTES) {
            count += Long.bitCount(breaksAt(text, at));
        }
        for (; at < to; at++) {
            count += text[at] == '\n' ? 1 : 0;
        }
        return count;
    }

    /** The start of the line that holds this offset. */
    public static int start(byte[] text, int offset) {
        int at = offset;
        while (at > 0 && text[at - 1] != '\n') {
            at--;
        }
        return at;
    }

    /** The first line break at or after this offset, or {@code limit}. */
    public static int end(byte[] text, int offset, int limit) {
        int at = offset;
        for (; at <= limit - Long.BYTES; at += Long.BYTES) {
            long breaks = breaksAt(text, at);
            if (breaks != 0) {
                return at + Long.numberOfTrailingZeros(breaks) / Byte.SIZE;
            }
        }
        while (at < limit && text[at] != '\n') {
            at++;
        }
        return at;
    }

    /** The length of some UTF-8 in UTF-16 units, which is what columns count. */
    public static int utf16Length(byte[] text, int from, int to) {
        int units = 0;
        for (int at = from; at < to; at++) {
            units += ((text[at] & 0xC0) == 0x80 ? 0 : 1) + ((text[at] & 0xF8) == 0xF0 ? 1 : 0);
        }
        return units;
    }

    /** Eight bytes, each with its top bit set if it is a line break, and no other bit. */
    private static long breaksAt(byte[] text, int at) {
        long differences = (long) LONGS.get(text, at) ^ BREAKS;
        return ~(((differences & LOW_BITS) + LOW_BITS) | differences | LOW_BITS);
    }

    /** The start of the offset's line, or of a character about that far back if the line starts earlier. */
    public static int startNear(byte[] text, int offset, int reach) {
        int at = offset;
        while (at > 0 && text[at - 1] != '\n' && (offset - at < reach || isContinuation(text[at]))) {
            at--;
        }
        return at;
    }

    /** The end of the offset's line, or of a character about that far on if the line ends later. */
    public static int endNear(byte[] text, int offset, int limit, int reach) {
        int at = offset;
        while (at < limit && text[at] != '\n' && (at - offset < reach || isContinuation(text[at]))) {
            at++;
        }
        return at;
    }

    /** Whether the byte is one of a character's later ones in UTF-8. */
    public static boolean isContinuation(byte b) {
        return (b & 0xC0) == 0x80;
    }
}
