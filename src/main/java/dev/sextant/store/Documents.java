package dev.sextant.store;

import dev.sextant.query.Plan;
import java.util.function.IntConsumer;

/** An engine's half of a snapshot: the documents of the snapshot's files and fact sets, by their numbers, and no others. */
public interface Documents extends AutoCloseable {
    Candidates candidates(Plan plan);

    ChunkReader reader();

    /** See {@link dev.sextant.source.Text#residue}. */
    byte[] residue(int file);

    /** Visits the numbers of the fact sets that hold the term, in any order. */
    void factSets(FactTerm term, IntConsumer sets);

    /** In {@link dev.sextant.model.FactFormat}. */
    byte[] factSet(int set);

    @Override
    void close();
}
