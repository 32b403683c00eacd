package dev.sextant.xref;

import dev.sextant.source.Lines;

/**
 * Converts between a text's byte offsets and its lines and columns. It keeps a checkpoint every few hundred bytes, not
 * an entry for each line, so neither a very long line nor very many lines make it slow or large.
 */
public final class Positions {
    private static final int STEP = 256;

    private final byte[] text;
    private final int[] lineAt;
    private final int[] columnAt;

    Positions(byte[] text) {
        this.text = text;
        this.lineAt = new int[text.length / STEP + 1];
        this.columnAt = new int[lineAt.length];
        int line = 1;
        int column = 1;
        for (int checkpoint = 0; checkpoint < lineAt.length; checkpoint++) {
            lineAt[checkpoint] = line;
            columnAt[checkpoint] = column;
            for (int i = checkpoint * STEP, end = Math.min(text.length, i + STEP); i < end; i++) {
                line += text[i] == '\n' ? 1 : 0;
                column = advance(column, text[i]);
            }
        }
    }

    /** A final line end starts no further line. */
    public int lineCount() {
        return text.length == 0 ? 0 : line(text.length - 1);
    }

    public int line(int offset) {
        return lineAt[offset / STEP] + Lines.count(text, offset - offset % STEP, offset);
    }

    public int column(int offset) {
        int column = columnAt[offset / STEP];
        for (int i = offset - offset % STEP; i < offset; i++) {
            column = advance(column, text[i]);
        }
        return column;
    }

    /** The offset of a place. A column past its line's end gives that end, and a line past the text's end gives that. */
    public int offset(int line, int column) {
        int low = 0;
        int high = lineAt.length - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (lineAt[middle] < line) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        int offset = low * STEP;
        for (int at = lineAt[low]; at < line && offset < text.length; offset++) {
            at += text[offset] == '\n' ? 1 : 0;
        }
        for (int at = 1; offset < text.length && text[offset] != '\n'; offset++) {
            if (at >= column && !Lines.isContinuation(text[offset])) {
                break;
            }
            at = advance(at, text[offset]);
        }
        return offset;
    }

    /** A character of four bytes is two UTF-16 units. */
    private static int advance(int column, byte b) {
        if (b >= 0) {
            return b == '\n' ? 1 : column + 1;
        }
        return Lines.isContinuation(b) ? column : column + ((b & 0xF8) == 0xF0 ? 2 : 1);
    }
}
