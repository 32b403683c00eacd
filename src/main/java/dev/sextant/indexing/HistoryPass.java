package dev.sextant.indexing;

import dev.sextant.source.Source;
import dev.sextant.store.StoreWriter;
import java.time.Duration;

/** Indexes the commits behind projects' revisions, newest first, publishing as it goes so that a killed run loses little. */
final class HistoryPass {
    private final StoreWriter writer;
    private final boolean asked;
    private final Duration stretch;

    /**
     * @param asked whether a person asked for this run; only then is a repository tried again that git failed to read
     * @param stretch of reading, between two publications
     */
    HistoryPass(StoreWriter writer, boolean asked, Duration stretch) {
        this.writer = writer;
        this.asked = asked;
        this.stretch = stretch;
    }

    /**
     * The source's text must be published. What git cannot read is noted in the manifest, and not thrown.
     *
     * @param interlude runs between stretches, when no commits are on their way into the store
     */
    void update(Source source, Runnable interlude) throws InterruptedException {
        for (boolean retries = asked; !runStretch(source, retries); retries = false) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            interlude.run();
        }
    }

    private boolean runStretch(Source source, boolean retries) {
        long end = System.nanoTime() + stretch.toNanos();
        return new HistoryUpdate(writer, source.name(), () -> System.nanoTime() - end > 0).run(retries);
    }
}
