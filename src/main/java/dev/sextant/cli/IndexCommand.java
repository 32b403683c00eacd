package dev.sextant.cli;

import dev.sextant.indexing.Indexer;
import dev.sextant.indexing.Outcome;
import dev.sextant.source.Source;
import dev.sextant.store.Store;
import dev.sextant.store.StoreWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "index", description = "Brings the index up to date, and exits.")
final class IndexCommand implements Callable<Integer> {
    private final Shell shell;

    @Mixin
    private final SourceOptions sources = new SourceOptions();

    @Mixin
    private final DataOptions data = new DataOptions();

    IndexCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        long start = System.nanoTime();
        List<Source> named = sources.named(shell);
        Path folder = data.folder(shell);
        try (Store store = data.open(shell);
                StoreWriter writer = store.writer()) {
            SourceChoice choice = new SourceChoice(named, data.settings(shell), folder, writer, shell);
            choice.adopt();
            Indexer indexer = new Indexer(writer, folder, sources.usesCompiler());
            List<Outcome> outcomes = ProgressDisplay.during(
                    shell, indexer, () -> indexer.index(choice.asked(), Indexer.Occasion.COMMAND));
            Duration time = Duration.ofNanos(System.nanoTime() - start);
            return Summaries.ofRun(shell, outcomes, writer.manifests(), time) ? Main.OK : Main.ERROR;
        }
    }
}
