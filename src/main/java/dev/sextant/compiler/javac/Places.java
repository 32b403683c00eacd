package dev.sextant.compiler.javac;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Turns javac's offsets into the lines and columns of the file. */
final class Places {
    private final Condensed condensed;
    private final int[] lineStarts;

    /** How many more bytes than units come before each offset of the file; empty if it is ASCII. */
    private final int[] extraBytes;

    Places(Condensed condensed) {
        this.condensed = condensed;
        String text = condensed.original();
        IntStream.Builder starts = IntStream.builder().add(0);
        int widest = 0;
        for (int i = 0; i < text.length(); i++) {
            widest |= text.charAt(i);
            if (text.charAt(i) == '\n') {
                starts.add(i + 1);
            }
        }
        lineStarts = starts.build().toArray();
        extraBytes = new int[widest < 0x80 ? 0 : text.length() + 1];
        for (int i = 1; i < extraBytes.length; i++) {
            char c = text.charAt(i - 1);
            extraBytes[i] = extraBytes[i - 1] + (c < 0x80 ? 0 : c < 0x800 || Character.isSurrogate(c) ? 1 : 2);
        }
    }

    int lines() {
        return lineStarts.length;
    }

    int line(int offset) {
        int found = Arrays.binarySearch(lineStarts, condensed.origin(offset));
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** Counts bytes from 1. */
    int column(int line, int offset) {
        return bytesBetween(lineStarts[line - 1], condensed.origin(offset)) + 1;
    }

    int bytesOf(String token, int offset) {
        if (extraBytes.length == 0) {
            return token.length();
        }
        int start = condensed.origin(offset);
        return bytesBetween(start, start + token.length());
    }

    private int bytesBetween(int from, int to) {
        return to - from + (extraBytes.length == 0 ? 0 : extraBytes[to] - extraBytes[from]);
    }
}
