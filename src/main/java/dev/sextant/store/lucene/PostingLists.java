package dev.sextant.store.lucene;

import java.util.Arrays;

/**
 * The documents of each term of one field, while a segment is being built. Terms are small numbers, and documents are
 * added in ascending order.
 *
 * <p>A term costs two ints: its last document, and the end of its gaps. The gaps between its documents lie in blocks of
 * 16 chars, of which the first two point to the block before. A term in one document, as most words are, has no block.
 */
final class PostingLists {
    private static final int BLOCK = 16;
    private static final int LINK = 2;

    /** A gap of 0 stands for this many documents passed over. */
    private static final int LONG_GAP = Character.MAX_VALUE;

    private int[] terms = new int[1024];
    private char[] gaps = new char[1024];
    private int used = BLOCK; // address 0 means no block

    void add(int term, int document) {
        int slot = 2 * term;
        if (slot >= terms.length) {
            terms = Arrays.copyOf(terms, Math.max(slot + 2, 2 * terms.length));
        }
        int last = terms[slot];
        int gap = document + 1 - last;
        terms[slot] = document + 1;
        if (last != 0 && gap != 0) {
            for (; gap > LONG_GAP; gap -= LONG_GAP) {
                push(slot, 0);
            }
            push(slot, gap);
        }
    }

    private void push(int slot, int gap) {
        int end = terms[slot + 1];
        if (end % BLOCK == 0) {
            if (used == gaps.length) {
                gaps = Arrays.copyOf(gaps, used + used / 2 / BLOCK * BLOCK);
            }
            gaps[used] = (char) (end >>> 16);
            gaps[used + 1] = (char) end;
            end = used + LINK;
            used += BLOCK;
        }
        gaps[end] = (char) gap;
        terms[slot + 1] = end + 1;
    }

    boolean has(int term) {
        return 2 * term < terms.length && terms[2 * term] != 0;
    }

    /** Puts the term's documents, ascending, at the end of {@code documents}, and returns where they start. */
    int read(int term, int[] documents) {
        int first = documents.length;
        int document = terms[2 * term] - 1;
        documents[--first] = document;
        int end = terms[2 * term + 1];
        while (end != 0) {
            int block = (end - 1) / BLOCK * BLOCK;
            for (int at = end - 1; at >= block + LINK; at--) {
                int gap = gaps[at];
                if (gap == 0) {
                    // It precedes the rest of its gap, which has been taken already.
                    document -= LONG_GAP;
                    documents[first] = document;
                } else {
                    document -= gap;
                    documents[--first] = document;
                }
            }
            end = gaps[block] << 16 | gaps[block + 1];
        }
        return first;
    }

    long bytesUsed() {
        return (long) terms.length * Integer.BYTES + (long) gaps.length * Character.BYTES;
    }
}
