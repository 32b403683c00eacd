package dev.sextant.indexing;

import dev.sextant.compiler.clang.Libclang;
import dev.sextant.model.Failure;
import dev.sextant.source.Source;
import dev.sextant.store.Compilation;
import dev.sextant.store.Manifest;
import dev.sextant.store.StoreWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Brings projects' compiler facts up to date, publishing them as it goes so that a killed run loses little. */
final class CompilerPass {
    /** A stretch of parsing is at least this many times as long as the publication before it. */
    private static final int STRETCH_FACTOR = 20;

    private final StoreWriter writer;
    private final boolean asked;
    private final Duration shortestStretch;
    private final Consumer<Source> readExternalFiles;
    private final Runnable interlude;
    private volatile @Nullable Progress progress;
    private long nextPublication;

    /**
     * @param asked whether a person asked for this run
     * @param shortestStretch of parsing, between two publications
     * @param readExternalFiles is called when a project has come to have other external files
     * @param interlude runs between stretches of parsing, when no facts are on their way into the store
     */
    CompilerPass(
            StoreWriter writer,
            boolean asked,
            Duration shortestStretch,
            Consumer<Source> readExternalFiles,
            Runnable interlude) {
        this.writer = writer;
        this.asked = asked;
        this.shortestStretch = shortestStretch;
        this.readExternalFiles = readExternalFiles;
        this.interlude = interlude;
    }

    /** Empty unless units are being parsed. Any thread may ask. */
    Optional<Progress> progress() {
        return Optional.ofNullable(progress);
    }

    /** The source's text must be published. If its database cannot be used, its old facts stay. */
    Outcome update(Source source) throws InterruptedException {
        Outcome unchanged = Outcome.unchanged(source.name());
        Optional<Path> database = source.build().database(source.folder());
        if (database.isEmpty()) {
            publish(source, null);
            return unchanged;
        }
        Libclang libclang;
        try {
            libclang = Libclang.find();
        } catch (Failure e) {
            publishProblem(source, e); // no fault of the run: the other tiers need no libclang
            return unchanged;
        }
        try {
            return unchanged.withParsed(parse(
                    source, new ClangUpdate(source, manifestOf(source), database.get(), libclang, writer, asked)));
        } catch (Failure e) {
            publishProblem(source, e);
            return unchanged.withCompilerProblem(e.getMessage());
        } finally {
            progress = null;
        }
    }

    private int parse(Source source, ClangUpdate update) throws InterruptedException {
        int units = update.pending();
        if (units > 0) {
            progress = Progress.ofUnits(0, units);
            nextPublication = System.nanoTime() + shortestStretch.toNanos();
            update.run(() -> {
                progress = Progress.ofUnits(units - update.pending(), units);
                if (update.pending() > 0 && System.nanoTime() - nextPublication > 0) {
                    publishSoFar(source, update);
                }
            });
        }
        publishSoFar(source, update);
        return units;
    }

    private void publishSoFar(Source source, ClangUpdate update) {
        long start = System.nanoTime();
        publish(source, update.compilation());
        update.keepLedger();
        if (update.pending() > 0) {
            interlude.run();
        }
        long end = System.nanoTime();
        nextPublication = end + Math.max(shortestStretch.toNanos(), (end - start) * STRETCH_FACTOR);
    }

    private void publishProblem(Source source, Failure cause) {
        publish(
                source,
                manifestOf(source)
                        .compilation(ClangUpdate.COMPILER)
                        .orElse(Compilation.empty(ClangUpdate.COMPILER))
                        .withProblem(cause.getMessage()));
    }

    private void publish(Source source, @Nullable Compilation next) {
        Manifest last = manifestOf(source);
        Manifest manifest = last.withCompilation(ClangUpdate.COMPILER, next);
        if (!manifest.compilations().equals(last.compilations())) {
            writer.publish(List.of(manifest));
            writer.collect();
            if (!manifest.externalFiles().equals(last.externalFiles())) {
                readExternalFiles.accept(source);
            }
        }
    }

    private Manifest manifestOf(Source source) {
        return writer.manifests().stream()
                .filter(manifest -> manifest.revision().isDefault()
                        && manifest.revision().project().equals(source.name()))
                .findFirst()
                .orElseThrow();
    }
}
