package dev.sextant.compiler.clang;

import static java.nio.charset.CodingErrorAction.REPLACE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.model.Sha256;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The bytes that clang read from a file. Turns its offsets into lines and columns of the index's normalised text. */
final class SourceText {
    /**
     * @param ends 0, and the end of each character that has another length in UTF-8
     * @param growth how much longer the text is in UTF-8 up to each of those
     */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Layout(int[] lineStarts, int[] ends, int[] growth) {}

    private final byte[] bytes;
    private final Sha256 digest;
    private final Charset charset;
    private @Nullable Layout layout;
    private @Nullable Undefinitions undefinitions;

    /** @param configured asked only if the bytes leave it open */
    SourceText(byte[] bytes, Supplier<Charset> configured) {
        this.bytes = bytes;
        this.digest = Sha256.of(bytes);
        this.charset = hasByteOrderMark() || endOfAscii(bytes, 0) == bytes.length ? UTF_8 : configured.get();
    }

    Sha256 digest() {
        return digest;
    }

    int size() {
        return bytes.length;
    }

    byte[] copyOfBytes() {
        return bytes.clone();
    }

    Undefinitions undefinitions() {
        if (undefinitions == null) {
            undefinitions = Undefinitions.of(this);
        }
        return undefinitions;
    }

    /** Whether a space, a comment or a backslash starts here. */
    boolean isBlank(int offset) {
        return Character.isWhitespace(at(offset))
                || at(offset) == '\\'
                || startsWith(offset, "/*")
                || startsWith(offset, "//");
    }

    boolean sameAs(MemorySegment content) {
        return content.mismatch(MemorySegment.ofArray(bytes)) < 0;
    }

    /** 0 outside the text. */
    int at(int offset) {
        return offset >= 0 && offset < bytes.length ? bytes[offset] & 0xff : 0;
    }

    String slice(int start, int end) {
        return new String(bytes, start, Math.max(0, Math.min(end, bytes.length) - start), charset);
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

    /** Where each argument starts, if parentheses follow the word at the offset. */
    List<Integer> argumentsAfter(int offset) {
        List<Integer> starts = new ArrayList<>();
        int depth = 0;
        int next = afterSpace(endOfWord(offset));
        do {
            int c = at(next);
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            if (depth == 1 && (c == '(' || c == ',')) {
                starts.add(afterSpace(next + 1));
            }
            next = endOfToken(next);
        } while (depth > 0 && next < bytes.length);
        return starts;
    }

    /** Whether the text, or a line that no backslash continues, ends here. */
    boolean endsLine(int offset) {
        int c = at(offset);
        boolean lineBreak = c == '\r' || (c == '\n' && at(offset - 1) != '\r');
        return offset >= bytes.length || (lineBreak && at(offset - 1) != '\\');
    }

    private int growthBefore(int offset) {
        int found = Arrays.binarySearch(layout().ends, offset);
        return layout().growth[found >= 0 ? found : -found - 2];
    }

    /** Lazy: most files are system headers, of which only the digest is asked. */
    private Layout layout() {
        if (layout == null) {
            layout = layOut();
        }
        return layout;
    }

    private int[] lineStarts(char lineEnd, BitSet notAscii) {
        IntStream.Builder starts = IntStream.builder();
        starts.add(hasByteOrderMark() ? 3 : 0);
        for (int i = 0; i < bytes.length; i++) {
            if (bytes[i] == lineEnd && !notAscii.get(i)) {
                starts.add(i + 1);
            }
        }
        return starts.build().toArray();
    }

    private Layout layOut() {
        BitSet notAscii = new BitSet(); // a malformed character may swallow a line's end
        IntStream.Builder ends = IntStream.builder().add(0);
        IntStream.Builder growth = IntStream.builder().add(0);
        CharsetDecoder decoder = charset.newDecoder().onMalformedInput(REPLACE).onUnmappableCharacter(REPLACE);
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer character = CharBuffer.allocate(2);
        int total = 0;
        for (int at = endOfAscii(bytes, 0);
                at < bytes.length;
                at = endOfAscii(bytes, Math.max(at + 1, in.position()))) {
            decoder.decode(in.position(at), character.clear().limit(1), true);
            if (character.position() == 0) {
                decoder.decode(in, character.limit(2), true); // a surrogate pair
            }
            int gained = character.flip().toString().getBytes(UTF_8).length - (in.position() - at);
            notAscii.set(at, in.position());
            if (gained != 0) {
                total += gained;
                ends.add(in.position());
                growth.add(total);
            }
        }
        int[] starts = lineStarts('\n', notAscii);
        return new Layout(
                starts.length > 1 ? starts : lineStarts('\r', notAscii),
                ends.build().toArray(),
                growth.build().toArray());
    }

    private static int endOfAscii(byte[] bytes, int offset) {
        int end = offset;
        while (end < bytes.length && bytes[end] >= 0) {
            end++;
        }
        return end;
    }

    private boolean hasByteOrderMark() {
        return at(0) == 0xef && at(1) == 0xbb && at(2) == 0xbf;
    }
}
