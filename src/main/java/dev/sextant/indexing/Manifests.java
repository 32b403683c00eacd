package dev.sextant.indexing;

import dev.sextant.store.Manifest;
import dev.sextant.store.StoreWriter;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The published manifests, for two threads that change them: one reads text, and one runs the slow passes. The first
 * takes its turn for a whole update, and the second only to publish, so a saved file never waits for a compiler.
 */
final class Manifests {
    private final StoreWriter writer;
    private final ReentrantLock turn = new ReentrantLock(true);

    Manifests(StoreWriter writer) {
        this.writer = writer;
    }

    /** A project's, the default revision's first. */
    List<Manifest> of(String project) {
        return writer.manifests().stream()
                .filter(manifest -> manifest.revision().project().equals(project))
                .toList();
    }

    Optional<Manifest> find(String project, String revision) {
        return of(project).stream()
                .filter(manifest -> manifest.revision().name().equals(revision))
                .findFirst();
    }

    /** Runs work during which no other thread publishes or collects. */
    <T> T alone(Supplier<T> work) {
        turn.lock();
        try {
            return work.get();
        } finally {
            turn.unlock();
        }
    }

    /** Publishes a change to a revision's latest manifest, unless it changes nothing or the revision is gone. */
    void amend(String project, String revision, UnaryOperator<Manifest> change) {
        amendAll(last -> last.revision().project().equals(project)
                        && last.revision().name().equals(revision)
                ? change.apply(last)
                : last);
    }

    /** Publishes, all at once, the latest manifests that this changes. */
    void amendAll(UnaryOperator<Manifest> change) {
        turn.lock();
        try {
            List<Manifest> changed = writer.manifests().stream()
                    .flatMap(last -> Stream.of(change.apply(last)).filter(next -> !next.equals(last)))
                    .toList();
            if (!changed.isEmpty()) {
                writer.publish(changed);
            }
        } finally {
            turn.unlock();
        }
    }

    /** For the slow passes' thread, when it has nothing on its way into the store. */
    void collect() {
        turn.lock();
        try {
            writer.collect();
        } finally {
            turn.unlock();
        }
        writer.settle();
    }
}
