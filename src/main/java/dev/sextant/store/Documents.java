package dev.sextant.store;

import dev.sextant.query.Plan;

/** An engine's half of a snapshot: the documents of the snapshot's files, by their numbers, and no others. */
public interface Documents extends AutoCloseable {
    Candidates candidates(Plan plan);

    ChunkReader reader();

    /** See {@link dev.sextant.source.Text#residue}. */
    byte[] residue(int file);

    @Override
    void close();
}
