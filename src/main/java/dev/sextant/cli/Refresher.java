package dev.sextant.cli;

import dev.sextant.indexing.Indexer;
import dev.sextant.indexing.Outcome;
import dev.sextant.model.Failure;
import dev.sextant.source.Source;
import dev.sextant.store.StoreWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Keeps a server's index fresh: indexes its sources, then looks at them again and again. */
final class Refresher {
    private static final Duration SHORTEST_PAUSE = Duration.ofSeconds(5);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(10);

    /** A pause is this many times as long as the quickest look, so that an idle server uses 2% of the machine. */
    private static final int PAUSE_FACTOR = 50;

    private final Shell shell;
    private final Indexer indexer;
    private final StoreWriter writer;
    private final List<Source> sources;

    /** So that a lasting problem is told once. */
    private Set<String> problemsTold = Set.of();

    Refresher(Shell shell, Indexer indexer, StoreWriter writer, List<Source> sources) {
        this.shell = shell;
        this.indexer = indexer;
        this.writer = writer;
        this.sources = sources;
    }

    /** Returns when its thread is interrupted. */
    void run() {
        refresh(Indexer.Occasion.SERVER_START);
        Duration quickest = null;
        try {
            for (Duration pause = SHORTEST_PAUSE; ; pause = pauseAfter(quickest)) {
                Thread.sleep(pause);
                Duration time = refresh(Indexer.Occasion.POLL);
                quickest = quickest == null || time.compareTo(quickest) < 0 ? time : quickest;
            }
        } catch (InterruptedException _) {
            // the server is to end; the flag stays clear, so that the store can close its files
        }
    }

    private static Duration pauseAfter(Duration look) {
        return Duration.ofMillis(
                Math.clamp(look.toMillis() * PAUSE_FACTOR, SHORTEST_PAUSE.toMillis(), LONGEST_PAUSE.toMillis()));
    }

    private Duration refresh(Indexer.Occasion occasion) {
        long start = System.nanoTime();
        Set<String> problems = new HashSet<>();
        try {
            List<Outcome> news = new ArrayList<>();
            for (Outcome outcome : ProgressDisplay.during(shell, indexer, () -> indexer.index(sources, occasion))) {
                String problem = outcome.anyProblem().orElse(null);
                if (problem != null) {
                    problems.add(problem);
                }
                boolean first = occasion == Indexer.Occasion.SERVER_START;
                if (first || outcome.changedAnything() || (problem != null && !problemsTold.contains(problem))) {
                    news.add(outcome);
                }
            }
            if (!news.isEmpty()) {
                Summaries.ofRun(shell, news, writer.manifests(), Duration.ofNanos(System.nanoTime() - start));
            }
        } catch (Failure e) {
            problems.add(e.getMessage());
            if (!problemsTold.contains(e.getMessage())) {
                shell.complain(e.getMessage() + "; serving the last good index meanwhile");
            }
        } catch (Shell.OutputClosed _) {
            // whoever started the server has stopped reading its output, which is no reason to stop serving
        }
        problemsTold = problems;
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
