package dev.sextant.cli;

import dev.sextant.indexing.Indexer;
import dev.sextant.indexing.Progress;
import java.time.Duration;
import java.util.function.Supplier;
import me.tongfei.progressbar.InteractiveConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A progress bar on a terminal, while an indexer runs. Short runs end before it appears. */
final class ProgressDisplay {
    private static final Duration DELAY = Duration.ofMillis(400);
    private static final Duration STEP = Duration.ofMillis(200);
    private static final long MEGABYTE = 1_000_000;

    private ProgressDisplay() {}

    static <T> T during(Shell shell, Indexer indexer, Supplier<T> run) {
        if (!shell.interactive()) {
            return run.get();
        }
        Thread display = Thread.ofPlatform().name("progress").daemon().start(() -> show(shell, indexer));
        try {
            return run.get();
        } finally {
            display.interrupt();
            try {
                display.join();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static void show(Shell shell, Indexer indexer) {
        ProgressBar bar = null;
        try {
            for (Thread.sleep(DELAY); ; Thread.sleep(STEP)) {
                Progress progress = indexer.progress().orElse(null);
                if (progress == null || (progress.bytes() < MEGABYTE && progress.units() == 0)) {
                    if (bar != null) {
                        bar.close();
                        bar = null;
                    }
                    continue;
                }
                boolean parsing = progress.units() > 0;
                long total = parsing ? progress.units() : progress.bytes();
                if (bar != null && bar.getMax() != total) {
                    bar.close();
                    bar = null;
                }
                bar = bar == null ? newBar(shell, parsing, total) : bar;
                bar.stepTo(parsing ? progress.unitsDone() : progress.bytesDone());
            }
        } catch (InterruptedException e) {
            if (bar != null) {
                bar.close();
            }
        }
    }

    private static ProgressBar newBar(Shell shell, boolean parsing, long total) {
        return new ProgressBarBuilder()
                .setTaskName(parsing ? "Parsing" : "Indexing")
                .setInitialMax(total)
                .setUnit(parsing ? " units" : " MB", parsing ? 1 : MEGABYTE)
                .setStyle(ProgressBarStyle.UNICODE_BLOCK)
                .setUpdateIntervalMillis((int) STEP.toMillis())
                .setConsumer(new InteractiveConsoleProgressBarConsumer(shell.err()))
                .clearDisplayOnFinish()
                .build();
    }
}
