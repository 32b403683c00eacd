package dev.sextant.search;

import dev.sextant.source.Lines;
import dev.sextant.store.Chunk;
import dev.sextant.store.IndexedFile;

/**
 * Some bytes of one line of a file, in the chunk that holds them. It is valid until the chunk's reader moves on.
 *
 * @param lineStart an offset into the chunk's text, as are {@code start} and {@code end}
 */
public record Spot(IndexedFile file, Chunk chunk, int line, int lineStart, int start, int end) {
    /** In bytes from 1, as facts have it. */
    public int byteColumn() {
        return start - lineStart + 1;
    }

    /** Finds the lines of ascending offsets in one chunk, in one pass over it. */
    static final class Finder {
        private final IndexedFile file;
        private final Chunk chunk;
        private int line;
        private int lineStart;
        private int counted;

        Finder(IndexedFile file, Chunk chunk) {
            this.file = file;
            this.chunk = chunk;
            this.line = chunk.firstLine();
        }

        Spot at(int start, int end) {
            int passed = Lines.count(chunk.text(), counted, start);
            if (passed > 0) {
                line += passed;
                lineStart = Lines.start(chunk.text(), start);
            }
            counted = start;
            return new Spot(file, chunk, line, lineStart, start, end);
        }
    }
}
