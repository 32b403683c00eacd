package dev.sextant.indexing;

import dev.sextant.source.Source;
import dev.sextant.store.StoreWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Brings projects up to date with their sources: first the text and syntax of all of them, then their commits, then their compiler facts. */
public final class Indexer {
    /** Why a run is made, which decides how eagerly it publishes. */
    public enum Occasion {
        /** Nobody searches until the end. */
        COMMAND,
        /** People are waiting to search. */
        SERVER_START,
        /** A look for changes, which mostly finds none. */
        POLL
    }

    private static final Duration SHORTEST_STRETCH = Duration.ofSeconds(10);

    private final TextPass text;
    private final StoreWriter writer;
    private final boolean compiles;
    private volatile boolean expected;
    private volatile @Nullable CompilerPass compiler;

    /** If it does not compile, projects keep the facts that they have. */
    public Indexer(StoreWriter writer, Path dataFolder, boolean compiles) {
        this.text = new TextPass(writer, dataFolder);
        this.writer = writer;
        this.compiles = compiles;
    }

    /** Empty unless a run is under way. A poll counts once it has found work to do. Any thread may ask. */
    public Optional<Progress> progress() {
        return Optional.ofNullable(compiler)
                .flatMap(CompilerPass::progress)
                .or(text::progress)
                .or(() -> expected ? Optional.of(Progress.LOOKING) : Optional.empty());
    }

    /** Says that a run is about to begin: new projects appear, empty, so that no search of them passes for complete. */
    public void announce(List<Source> sources) {
        expected = true;
        text.announce(sources);
    }

    /**
     * A source that cannot be listed keeps its index, and its outcome says why. Faults of the store are thrown. An
     * interrupt ends the compiler's work early, and stays set.
     */
    public List<Outcome> index(List<Source> sources, Occasion occasion) {
        expected = occasion != Occasion.POLL;
        Map<String, Outcome> outcomes = new LinkedHashMap<>();
        Consumer<Outcome> add = outcome -> outcomes.merge(outcome.project(), outcome, Outcome::and);
        try {
            text.update(sources, occasion).forEach(add);
            // Reading history and parsing can take hours, and a server's text must stay fresh meanwhile.
            Runnable interlude = occasion == Occasion.COMMAND
                    ? () -> {}
                    : () -> text.update(sources, Occasion.POLL).forEach(add);
            HistoryPass history = new HistoryPass(writer, occasion != Occasion.POLL, SHORTEST_STRETCH);
            history.update(sources, interlude);
            CompilerPass pass = new CompilerPass(
                    writer,
                    occasion != Occasion.POLL,
                    SHORTEST_STRETCH,
                    source -> text.update(List.of(source), Occasion.POLL).forEach(add),
                    interlude);
            compiler = pass;
            for (Source source : sources) {
                if (compiles
                        && Objects.requireNonNull(outcomes.get(source.name())).problem() == null) {
                    add.accept(pass.update(source));
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            compiler = null;
            expected = false;
        }
        return List.copyOf(outcomes.values());
    }
}
