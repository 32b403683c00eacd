package dev.sextant.indexing;

import dev.sextant.indexing.Indexer.Occasion;
import dev.sextant.source.Source;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;

/** When each source is next fetched or walked. It fetches, and then puts the look on the agenda. */
final class Schedule implements AutoCloseable {
    private static final Duration SHORTEST_PAUSE = Duration.ofSeconds(5);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(10);

    /** A pause is this many times as long as the quickest walk, so that polling uses 2% of the time. */
    private static final int POLLED_FACTOR = 50;

    /** A watched source is walked too: a network disk sends no events, nor does a build folder that git ignores. */
    private static final int WATCHED_FACTOR = 200;

    private final Consumer<Source> fetch;
    private final Agenda agenda;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(daemons("timer-"));
    private final ExecutorService fetchers = Executors.newFixedThreadPool(Indexer.FETCHES_AT_ONCE, daemons("fetch-"));
    private final Map<Source, Future<?>> timers = new HashMap<>();
    private final Map<Source, Duration> quickestWalks = new HashMap<>();
    private final Map<Source, Look> awaitingFetch = new HashMap<>();
    private final Set<Source> fetching = new HashSet<>();

    Schedule(Consumer<Source> fetch, Agenda agenda) {
        this.fetch = fetch;
        this.agenda = agenda;
    }

    private static ThreadFactory daemons(String name) {
        return Thread.ofPlatform().name(name, 0).daemon().factory();
    }

    synchronized void now(Source source, Look look) {
        if (!source.isRemote()) {
            agenda.add(source, look);
            return;
        }
        awaitingFetch.merge(source, look, Look::and);
        if (fetching.add(source)) {
            fetchers.execute(() -> fetch(source));
        }
    }

    private void fetch(Source source) {
        Look look = takeAwaiting(source);
        try {
            fetch.accept(source);
        } finally {
            agenda.add(source, look);
            afterFetch(source);
        }
    }

    private synchronized Look takeAwaiting(Source source) {
        return Objects.requireNonNull(awaitingFetch.remove(source));
    }

    /** A request that came during the fetch may be about a push that it missed. */
    private synchronized void afterFetch(Source source) {
        if (awaitingFetch.containsKey(source) && !fetchers.isShutdown()) {
            fetchers.execute(() -> fetch(source));
        } else {
            fetching.remove(source);
            after(source.git().fetchInterval(), source);
        }
    }

    /** Plans the next walk of a folder, whose last one took this long. */
    synchronized void afterWalk(Source source, Duration time, boolean watched) {
        Duration quickest = quickestWalks.merge(source, time, BinaryOperator.minBy(Comparator.naturalOrder()));
        long pause = quickest.toMillis() * (watched ? WATCHED_FACTOR : POLLED_FACTOR);
        // The first walk also indexed, so its time says nothing of the next.
        boolean first = !timers.containsKey(source);
        after(
                first
                        ? SHORTEST_PAUSE
                        : Duration.ofMillis(Math.clamp(pause, SHORTEST_PAUSE.toMillis(), LONGEST_PAUSE.toMillis())),
                source);
    }

    private void after(Duration pause, Source source) {
        if (timer.isShutdown()) {
            return;
        }
        Future<?> earlier = timers.put(
                source,
                timer.schedule(
                        () -> now(source, Look.atEverything(Occasion.POLL, 0)),
                        pause.toMillis(),
                        TimeUnit.MILLISECONDS));
        if (earlier != null) {
            earlier.cancel(false);
        }
    }

    @Override
    public synchronized void close() {
        timer.shutdownNow();
        fetchers.shutdownNow();
    }
}
