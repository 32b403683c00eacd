package dev.sextant.compiler.clang;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.model.Sha256;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The bytes that clang read from a file. Turns its offsets into lines and columns of the index's normalised text. */
final class SourceText {
    private static final int REPLACEMENT_BYTES = 3;

    /**
     * @param growth from the end of each stretch that is not UTF-8 on, how much longer the text is for its U+FFFDs
     */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Layout(int[] lineStarts, NavigableMap<Integer, Integer> growth) {}

    private final byte[] bytes;
    private final Sha256 digest;
    private @Nullable Layout layout;

    SourceText(byte[] bytes) {
        this.bytes = bytes;
        this.digest = Sha256.of(bytes);
    }

    Sha256 digest() {
        return digest;
    }

    int size() {
        return bytes.length;
    }

    boolean sameAs(MemorySegment content) {
        return content.mismatch(MemorySegment.ofArray(bytes)) < 0;
    }

    /** 0 outside the text. */
    int at(int offset) {
        return offset >= 0 && offset < bytes.length ? bytes[offset] & 0xff : 0;
    }

    String slice(int start, int end) {
        return new String(bytes, start, Math.max(0, Math.min(end, bytes.length) - start), UTF_8);
    }

    int lineCount() {
        return line(Math.max(0, bytes.length - 1));
    }

    int line(int offset) {
        int found = Arrays.binarySearch(layout().lineStarts, offset);
        return Math.max(1, found >= 0 ? found + 1 : -found - 1);
    }

    /** For the line after the last, the end of the text. */
    int startOfLine(int line) {
        int[] starts = layout().lineStarts;
        return line <= starts.length ? starts[line - 1] : bytes.length;
    }

    int column(int offset) {
        int start = startOfLine(line(offset));
        return offset - start + growthBefore(offset) - growthBefore(start) + 1;
    }

    boolean startsWith(int offset, String ascii) {
        for (int i = 0; i < ascii.length(); i++) {
            if (at(offset + i) != ascii.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the whole identifier at the offset is this one. */
    boolean hasWord(int offset, String word) {
        int end = endOfWord(offset);
        return end - offset == word.length()
                ? end > offset && startsWith(offset, word)
                : end - offset > word.length() && slice(offset, end).equals(word);
    }

    /** The offset itself if no identifier or number is there. */
    int endOfWord(int offset) {
        int end = offset;
        for (int c = at(end); c >= 0x80 || c == '_' || c == '$' || Character.isLetterOrDigit(c); c = at(end)) {
            end++;
        }
        return end;
    }

    int afterSpace(int offset) {
        int end = offset;
        while (Character.isWhitespace(at(end))) {
            end++;
        }
        return end;
    }

    /** The end of the comment, literal or word that starts at the offset; else the next offset. */
    int endOfToken(int offset) {
        int first = at(offset);
        int end = offset + 1;
        if (startsWith(offset, "/*")) {
            do {
                end++;
            } while (end < bytes.length && !startsWith(end, "*/"));
            return Math.min(end + 2, bytes.length);
        } else if (startsWith(offset, "//")) {
            while (!endsLine(end)) {
                end++;
            }
            return end;
        } else if (first == '"' || (first == '\'' && !Character.isDigit(at(offset - 1)))) {
            while (!endsLine(end) && at(end) != first) {
                end += at(end) == '\\' ? 2 : 1;
            }
            return at(end) == first ? end + 1 : Math.min(end, bytes.length);
        }
        return Math.max(end, endOfWord(offset));
    }

    /** Whether the text, or a line that no backslash continues, ends here. */
    boolean endsLine(int offset) {
        int c = at(offset);
        boolean lineBreak = c == '\r' || (c == '\n' && at(offset - 1) != '\r');
        return offset >= bytes.length || (lineBreak && at(offset - 1) != '\\');
    }

    private int growthBefore(int offset) {
        Map.Entry<Integer, Integer> entry = layout().growth.floorEntry(offset);
        return entry == null ? 0 : entry.getValue();
    }

    /** Lazy: most files are system headers, of which only the digest is asked. */
    private Layout layout() {
        if (layout == null) {
            int[] starts = lineStarts('\n');
            layout = new Layout(starts.length > 1 ? starts : lineStarts('\r'), growth());
        }
        return layout;
    }

    private int[] lineStarts(char lineEnd) {
        IntStream.Builder starts = IntStream.builder();
        starts.add(at(0) == 0xef && at(1) == 0xbb && at(2) == 0xbf ? 3 : 0);
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] == lineEnd) {
                starts.add(i + 1);
            }
        }
        return starts.build().toArray();
    }

    private NavigableMap<Integer, Integer> growth() {
        NavigableMap<Integer, Integer> growth = new TreeMap<>();
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer ignored = CharBuffer.allocate(4096);
        int total = 0;
        while (in.hasRemaining()) {
            CoderResult result = decoder.decode(in, ignored.clear(), true);
            if (result.isError()) {
                total += REPLACEMENT_BYTES - result.length();
                in.position(in.position() + result.length());
                growth.put(in.position(), total);
            }
        }
        return growth;
    }
}
