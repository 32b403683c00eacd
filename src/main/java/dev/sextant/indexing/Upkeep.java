package dev.sextant.indexing;

import dev.sextant.indexing.Indexer.Occasion;
import dev.sextant.model.Failure;
import dev.sextant.source.Source;
import dev.sextant.source.Watcher;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Keeps a server's index fresh. Events, timers and requests put looks on an agenda; one thread reads the files, and
 * hands each project on to another that runs the slow passes. Fetches have threads of their own, so neither a slow
 * remote nor a compiler holds up a saved file.
 */
public final class Upkeep implements AutoCloseable {
    /** Hears what happens, on any of the threads. */
    public interface Listener {
        /** Some projects have been read and analysed. It is {@code awaited} at the start, and after a request. */
        void updated(List<Outcome> outcomes, boolean awaited, Duration time);

        /** Something is wrong that the last good index outlasts. It may be said many times. */
        void trouble(String message);
    }

    private interface Task {
        void run() throws InterruptedException;
    }

    /** A save is several events. */
    private static final Duration SETTLING = Duration.ofMillis(40);

    private final Indexer indexer;
    private final Listener listener;
    private final Map<String, Source> sources = new LinkedHashMap<>();
    private final Agenda toRead = new Agenda();
    private final Agenda toAnalyse = new Agenda();
    private final Watcher watcher = new Watcher(new Events(toRead, sources));
    private final Schedule schedule;
    private final AtomicInteger promises = new AtomicInteger();
    private final Map<Source, Outcome> unreported = new ConcurrentHashMap<>();
    private final AtomicLong unreportedNanos = new AtomicLong();

    /** From now until the end of the first {@link #run} through all sources, there is {@link #progress}. */
    public Upkeep(Indexer indexer, List<Source> sources, Listener listener) {
        this.indexer = indexer;
        this.listener = listener;
        this.schedule = new Schedule(
                indexer::fetch,
                source -> indexer.scout(source, watcher::watchFolder),
                source -> watcher.refusal(source.name()).isEmpty(),
                toRead);
        sources.forEach(source -> this.sources.put(source.name(), source));
        promises.set(sources.size());
    }

    /** Empty unless there is work in hand. A poll counts once it has found some. Any thread may ask. */
    public Optional<Progress> progress() {
        return indexer.progress().or(() -> promises.get() > 0 ? Optional.of(Progress.LOOKING) : Optional.empty());
    }

    /** Fetches and looks at a project soon. Requests that come before that begins are one. Any thread may ask. */
    public void refresh(String project) {
        Source source = sources.get(project);
        if (source != null) {
            promises.incrementAndGet();
            schedule.now(source, Look.atEverything(Occasion.COMMAND, 1));
        }
    }

    /** Returns when its thread is interrupted and the work in hand is done. A fault in any of its threads is thrown. */
    public void run() {
        sources.values().forEach(source -> schedule.now(source, Look.atEverything(Occasion.SERVER_START, 1)));
        try (ExecutorService threads = Executors.newCachedThreadPool(
                Thread.ofPlatform().name("upkeep-", 0).factory())) {
            CompletionService<Boolean> ends = new ExecutorCompletionService<>(threads);
            for (Task task : List.<Task>of(watcher::run, this::readForever, this::analyseForever)) {
                var _ = ends.submit(() -> {
                    task.run();
                    return true;
                });
            }
            try {
                while (true) {
                    ends.take().get();
                }
            } catch (InterruptedException _) {
                // the server is to end; the flag stays clear, so that the store can close its files
            } catch (ExecutionException e) {
                throw new IllegalStateException("the index can no longer be kept fresh", e.getCause());
            } finally {
                close();
            }
        }
    }

    private void readForever() throws InterruptedException {
        while (true) {
            Map<Source, Look> looks = toRead.take(SETTLING);
            long start = System.nanoTime();
            try {
                for (Outcome outcome : indexer.read(looks, watcher::watchFolder)) {
                    unreported.merge(Objects.requireNonNull(sources.get(outcome.project())), outcome, Outcome::and);
                }
            } catch (Failure e) {
                listener.trouble(e.getMessage() + "; serving the last good index meanwhile");
            }
            unreportedNanos.addAndGet(System.nanoTime() - start);
            toAnalyse.addAll(looks);
            looks.forEach((source, look) -> {
                if (!source.isRemote() && look.heads()) {
                    keepWatching(source);
                }
            });
        }
    }

    private void keepWatching(Source source) {
        indexer.revisionOf(source).stream()
                .flatMap(revision -> revision.origin().checkouts().stream())
                .forEach(checkout -> watcher.watchRepository(source.name(), checkout.gitFolder()));
        Optional<String> refusal = watcher.refusal(source.name());
        refusal.ifPresent(cause -> listener.trouble(source.name() + " is polled, as it cannot be watched: " + cause
                + "; on Linux, raise the fs.inotify limits with sysctl"));
        schedule.keepWalking(source);
    }

    private void analyseForever() throws InterruptedException {
        while (true) {
            Map<Source, Look> looks = toAnalyse.take(Duration.ZERO);
            long start = System.nanoTime() - unreportedNanos.getAndSet(0);
            int answered = looks.values().stream().mapToInt(Look::promises).sum();
            try {
                List<Outcome> read = looks.keySet().stream()
                        .map(source ->
                                Objects.requireNonNullElse(unreported.remove(source), Outcome.unchanged(source.name())))
                        .toList();
                List<Outcome> outcomes = Outcome.pairwise(read, indexer.analyse(looks));
                listener.updated(outcomes, answered > 0, Duration.ofNanos(System.nanoTime() - start));
            } catch (Failure e) {
                listener.trouble(e.getMessage() + "; serving the last good index meanwhile");
            } finally {
                promises.addAndGet(-answered);
            }
        }
    }

    @Override
    public void close() {
        toRead.close();
        toAnalyse.close();
        schedule.close();
        watcher.close();
    }
}
