package dev.sextant.query;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;

/**
 * Lends each thread an object of its own, without allocating once there are enough. Unlike a thread-local's values,
 * they go when the query does. One that is not given back is simply lost.
 */
final class Pool<T> {
    private static final int SLOTS = 64;

    private final AtomicReferenceArray<T> idle = new AtomicReferenceArray<>(SLOTS);
    private final Supplier<T> factory;

    Pool(Supplier<T> factory) {
        this.factory = factory;
    }

    T take() {
        for (int probe = 0; probe < SLOTS; probe++) {
            int slot = slot(probe);
            T item = idle.get(slot);
            if (item != null && idle.compareAndSet(slot, item, null)) {
                return item;
            }
        }
        return factory.get();
    }

    void giveBack(T item) {
        for (int probe = 0; probe < SLOTS; probe++) {
            if (idle.compareAndSet(slot(probe), null, item)) {
                return;
            }
        }
    }

    /** Threads made one after another start a cache line apart. */
    private static int slot(int probe) {
        return (int) ((Thread.currentThread().threadId() * 17 + probe) % SLOTS);
    }
}
