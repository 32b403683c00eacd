package dev.sextant.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.source.Lines;
import dev.sextant.source.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * A file's lines as pages number them, each with its line end.
 *
 * @param asGitCounts false for UTF-16, and for lines that end in a lone CR, which git does not see as lines
 */
record TextLines(List<String> lines, boolean asGitCounts) {
    /** About a second's work. */
    static final long COMPARISONS = 50_000_000;

    /** With the file's own line ends and byte-order mark where git sees the same lines, so that changes to them show. */
    static TextLines exact(byte[] content) {
        byte[] text = Text.decode(content, UTF_8).bytes();
        boolean same = isSeenAlike(content, text);
        return new TextLines(split(same ? content : text), same);
    }

    /** The same lines however the file was saved: a checkout may have converted its line ends. */
    static TextLines plain(byte[] content) {
        byte[] text = Text.decode(content, UTF_8).bytes();
        List<String> lines = split(text);
        lines.replaceAll(line -> line.endsWith("\n") ? line.substring(0, line.length() - 1) : line);
        return new TextLines(lines, isSeenAlike(content, text));
    }

    private static boolean isSeenAlike(byte[] content, byte[] text) {
        // The marks of UTF-16 and UTF-32 start with 0xFE or 0xFF.
        boolean wide = content.length > 0 && (content[0] & 0xFE) == 0xFE;
        return !wide && Lines.count(content, 0, content.length) == Lines.count(text, 0, text.length);
    }

    private static List<String> split(byte[] text) {
        List<String> lines = new ArrayList<>();
        for (int start = 0, end; start < text.length; start = end) {
            end = Math.min(Lines.end(text, start, text.length) + 1, text.length);
            lines.add(new String(text, start, end - start, UTF_8));
        }
        return lines;
    }
}
