package dev.sextant.indexing;

import dev.sextant.source.Source;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;

/** The looks that are waiting, merged into one a project. Any thread may add; one takes. */
final class Agenda {
    private final Map<Source, Look> looks = new LinkedHashMap<>();

    private boolean closed;

    synchronized void add(Source source, Look look) {
        looks.merge(source, look, Look::and);
        notifyAll();
    }

    synchronized void addAll(Map<Source, Look> more) {
        more.forEach(this::add);
    }

    /** Waits for one, then for this long more. */
    Map<Source, Look> take(Duration settling) throws InterruptedException {
        awaitAny();
        Thread.sleep(settling);
        return drain();
    }

    private synchronized void awaitAny() throws InterruptedException {
        while (looks.isEmpty() && !closed) {
            wait();
        }
        if (closed) {
            throw new InterruptedException("the agenda is closed");
        }
    }

    /** Ends the taker's wait as an interrupt would. A real one could land in a write, which Lucene does not survive. */
    synchronized void close() {
        closed = true;
        notifyAll();
    }

    private synchronized Map<Source, Look> drain() {
        Map<Source, Look> taken = new LinkedHashMap<>(looks);
        looks.clear();
        return taken;
    }
}
