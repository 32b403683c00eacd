package dev.sextant.store;

import java.util.BitSet;

/** The chunks that may satisfy a plan. Any thread may ask. */
public interface Candidates {
    /** The numbers of the files that have such a chunk, in a set that is the caller's to change. */
    BitSet files();

    /** The first such chunk of a file at or after {@code from}, counting from 0, or -1. */
    int nextChunk(int file, int from);
}
