package dev.sextant.search;

import dev.sextant.model.Deadline;
import dev.sextant.model.Failure;
import dev.sextant.store.Snapshot;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Runs searches, each within a time limit, with helper threads that they share. */
public final class Search implements AutoCloseable {
    /** How long a server lets one search run. */
    public static final Duration TIME_LIMIT = Duration.ofSeconds(60);

    private final Duration timeLimit;

    /** One less than the cores, as each search's own thread works too. */
    private final ExecutorService helpers = Executors.newFixedThreadPool(
            Math.max(1, Runtime.getRuntime().availableProcessors() - 1),
            Thread.ofPlatform().name("search-", 0).daemon().factory());

    public Search(Duration timeLimit) {
        this.timeLimit = timeLimit;
    }

    public Duration timeLimit() {
        return timeLimit;
    }

    /**
     * Gives each file to {@code sink}, on the calling thread, as it is found. An exception from there ends the search.
     *
     * @param snapshot with a cursor, the one that it names
     */
    public SearchSummary run(Snapshot snapshot, SearchRequest request, Consumer<FileMatches> sink) {
        Cursor cursor = request.cursor();
        if (cursor != null && !cursor.snapshot().equals(snapshot.id())) {
            throw Failure.expired("the index has changed since this cursor was made; search again from the first page");
        }
        return new SearchRun(snapshot, request, helpers, Deadline.after(timeLimit))
                .answer(sink, "the time limit of " + timeLimit.toSeconds() + " s; narrow the query");
    }

    @Override
    public void close() {
        helpers.close();
    }
}
