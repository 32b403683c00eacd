package dev.sextant.compiler.javac;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A file's code without its comments and indentation, which javac is slow to read, and the way back to the file. */
final class Condensed {
    private final String original;
    private final String code;

    /** Where each unbroken piece starts in the code, and in the original. */
    private final int[] pieces;

    private final int[] origins;

    /** Each cut leaves a line break, as an unclosed literal stops there. */
    Condensed(String text) {
        StringBuilder kept = new StringBuilder(text.length() / 2);
        IntStream.Builder starts = IntStream.builder().add(0);
        IntStream.Builder sources = IntStream.builder().add(0);
        int from = 0;
        for (int at = 0, next; at < text.length(); at = next) {
            next = afterCut(text, at);
            if (next == at) {
                next = Trivia.after(text, at);
            } else {
                kept.append(text, from, at).append('\n');
                starts.add(kept.length());
                sources.add(next);
                from = next;
            }
        }
        this.original = text;
        this.code = kept.append(text, from, text.length()).toString();
        this.pieces = starts.build().toArray();
        this.origins = sources.build().toArray();
    }

    /** A cut starts at a line break or a comment, and runs to the next code. */
    private static int afterCut(String text, int start) {
        int at = start;
        while (at < text.length()) {
            char c = text.charAt(at);
            int next = c == '/' ? Trivia.after(text, at) : at + 1;
            boolean blank = c == '\n' || (at > start && (c == ' ' || c == '\t' || c == '\r'));
            if (!blank && (next == at + 1 || !isPlainComment(text, at, next))) {
                break;
            }
            at = next;
        }
        return at;
    }

    /** javac must see one that is never closed, or that an escaped line break, star or slash may end early. */
    private static boolean isPlainComment(String text, int start, int end) {
        boolean block = text.charAt(start + 1) == '*';
        for (int at = start; (at = text.indexOf("\\u00", at + 1, end)) >= 0; ) {
            String digits = text.substring(at + 4, Math.min(at + 6, end));
            if (digits.matches(block ? "2[aAfF]" : "0[aAdD]")) {
                return false;
            }
        }
        return !block || text.startsWith("*/", end - 2);
    }

    String original() {
        return original;
    }

    String code() {
        return code;
    }

    int origin(int offset) {
        int found = Arrays.binarySearch(pieces, offset);
        int piece = found >= 0 ? found : Math.max(0, -found - 2);
        return origins[piece] + offset - pieces[piece];
    }

    /** The comments and blanks that were cut just before an offset of the code. */
    String cutBefore(int offset) {
        int piece = Arrays.binarySearch(pieces, offset);
        return piece < 1 ? "" : original.substring(origin(offset - 1), origins[piece]);
    }
}
