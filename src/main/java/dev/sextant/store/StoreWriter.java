package dev.sextant.store;

import dev.sextant.model.FileKey;
import java.util.List;

/** Adds to a store. Nothing that it writes is seen until a manifest is published, so it may be killed at any moment. */
public interface StoreWriter extends AutoCloseable {
    /** File versions on their way into the store, from one thread. */
    interface Batch {
        void add(FileVersion version);

        /** The memory that the versions added since the last flush take. */
        long bytesUsed();

        /** Hands the versions to the store, after which it {@link StoreWriter#holds holds} them. */
        void flush();
    }

    /** The manifests that are published. */
    List<Manifest> manifests();

    /** Whether a manifest may list this file version. Any thread may ask. */
    boolean holds(FileKey key);

    Batch newBatch();

    /** Makes these manifests visible, all at once and durably, each in place of the one with its project and name. */
    void publish(List<Manifest> manifests);

    /** Withdraws every revision of a project. */
    void remove(String project);

    /** Deletes the file versions that no published manifest lists. No batch may be in use meanwhile. */
    void collect();

    @Override
    void close();
}
