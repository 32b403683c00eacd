package dev.sextant.compiler.javac;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A file's text, by javac's offsets, which count UTF-16 units. */
final class SourceText {
    private static final int MAX_EXCERPT = 300;

    private final String text;
    private final int[] lineStarts;

    /** How many more bytes than units come before each offset; empty if the text is ASCII. */
    private final int[] extraBytes;

    SourceText(String text) {
        this.text = text;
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
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** Counts bytes from 1. */
    int column(int line, int offset) {
        return bytesBetween(lineStarts[line - 1], offset) + 1;
    }

    int bytesBetween(int from, int to) {
        return to - from + (extraBytes.length == 0 ? 0 : extraBytes[to] - extraBytes[from]);
    }

    /** Whether this whole word, or this mark, stands at the offset. */
    boolean spells(int offset, String token) {
        int end = offset + token.length();
        return !token.isEmpty()
                && text.startsWith(token, offset)
                && !(isInWord(end - 1) && isInWord(end))
                && !(isInWord(offset) && isInWord(offset - 1));
    }

    private boolean isInWord(int offset) {
        return offset >= 0 && offset < text.length() && Character.isJavaIdentifierPart(text.charAt(offset));
    }

    /** The first offset in the range where a token stands outside comments, literals and parentheses; else -1. */
    int find(String token, int from, int to) {
        int depth = 0;
        for (int at = Math.max(from, 0); at < Math.min(to, text.length()); at = Trivia.after(text, at)) {
            if (depth == 0 && spells(at, token)) {
                return at;
            }
            depth += text.charAt(at) == '(' ? 1 : text.charAt(at) == ')' ? -1 : 0;
        }
        return -1;
    }

    /** The range on one line, without its comments. */
    String oneLine(int from, int to) {
        return oneLine(from, to, Integer.MAX_VALUE);
    }

    /** Likewise, cut to a length that a page can show. */
    String excerpt(int from, int to) {
        String line = oneLine(from, to, MAX_EXCERPT + 1);
        return clipped(line.endsWith(";") ? line.substring(0, line.length() - 1) : line, MAX_EXCERPT);
    }

    static String clipped(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        return text.substring(0, Character.isLowSurrogate(text.charAt(length)) ? length - 1 : length) + "…";
    }

    private String oneLine(int from, int to, int enough) {
        StringBuilder line = new StringBuilder();
        int end = Math.min(to, text.length());
        for (int at = Math.max(from, 0), next; at < end && line.length() < enough; at = next) {
            next = Trivia.after(text, at);
            boolean comment = text.charAt(at) == '/' && next > at + 1;
            if (!comment && !Character.isWhitespace(text.charAt(at))) {
                line.append(text, at, Math.min(next, end));
            } else if (!line.isEmpty() && " (".indexOf(line.charAt(line.length() - 1)) < 0) {
                line.append(' ');
            }
        }
        return line.toString().strip();
    }
}
