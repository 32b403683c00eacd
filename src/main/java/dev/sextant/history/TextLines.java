package dev.sextant.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.source.Lines;
import dev.sextant.source.Text;
import java.nio.charset.Charset;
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
    static TextLines exact(byte[] content, Charset configured) {
        Charset charset = Text.charsetOf(content, configured);
        byte[] text = Text.decode(content, charset).bytes();
        boolean same = isSeenAlike(content, charset, text);
        return new TextLines(split(same ? new String(content, charset).getBytes(UTF_8) : text), same);
    }

    /** The same lines however the file was saved: a checkout may have converted its line ends. */
    static TextLines plain(byte[] content, Charset configured) {
        byte[] text = Text.decode(content, configured).bytes();
        List<String> lines = split(text);
        lines.replaceAll(line -> line.endsWith("\n") ? line.substring(0, line.length() - 1) : line);
        return new TextLines(lines, isSeenAlike(content, Text.charsetOf(content, configured), text));
    }

    private static boolean isSeenAlike(byte[] content, Charset charset, byte[] text) {
        boolean wide = !new String(new byte[] {'\n'}, charset).equals("\n");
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
