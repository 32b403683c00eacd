package dev.sextant.indexing;

import dev.sextant.model.Digest;
import dev.sextant.source.git.Checkout;
import dev.sextant.store.CommitBlock;
import dev.sextant.store.CommitBlockWriter;
import dev.sextant.store.CommitLog;
import dev.sextant.store.Manifest;
import dev.sextant.store.StoreWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One stretch of work on a project's {@link CommitLog}s. It starts from what is published, as after a kill. */
final class HistoryUpdate {
    private static final long BATCH_BYTES = 32 << 20;

    /** Each new commit makes a block. A log with more such blocks than this has their commits read again, together. */
    private static final int MAX_SMALL_BLOCKS = 32;

    /** Logs that agree in these say the same of a commit, and so can share its block. */
    private record Basis(String folder, String prefix, String boundary) {
        static Basis of(CommitLog log) {
            return new Basis(log.folder(), log.prefix(), log.boundary());
        }
    }

    private final StoreWriter writer;
    private final String project;
    private final List<Manifest> manifests;
    private final BooleanSupplier over;
    private final StoreWriter.Batch batch;
    private final Map<Path, String> boundaries = new HashMap<>();
    private final Map<Basis, CommitGraph> graphs = new HashMap<>();
    private int read;
    private boolean unfinished;

    /** It goes on until {@code over} says otherwise, but always reads one commit if there is one. */
    HistoryUpdate(StoreWriter writer, String project, BooleanSupplier over) {
        this.writer = writer;
        this.project = project;
        this.manifests = writer.manifests().stream()
                .filter(manifest -> manifest.revision().project().equals(project))
                .toList();
        this.over = over;
        this.batch = writer.newBatch();
    }

    /** Says whether nothing is left to do. Unless it {@code retries}, it leaves a log that git failed to read as it is. */
    boolean run(boolean retries) {
        List<Manifest> changed = new ArrayList<>();
        for (Manifest manifest : manifests) {
            List<CommitLog> logs = new ArrayList<>();
            for (Checkout checkout : manifest.revision().origin().checkouts()) {
                String tip = checkout.commit();
                if (tip != null) {
                    update(checkout, tip, manifest.log(checkout).orElse(null), retries)
                            .ifPresent(logs::add);
                }
            }
            if (!logs.equals(manifest.logs())) {
                changed.add(manifest.withLogs(logs));
            }
        }
        batch.flush();
        if (!changed.isEmpty()) {
            writer.publish(changed);
            writer.collect();
        }
        return !unfinished;
    }

    private Optional<CommitLog> update(Checkout checkout, String tip, @Nullable CommitLog last, boolean retries) {
        Basis basis = new Basis(
                checkout.folder(),
                checkout.prefix(),
                boundaries.computeIfAbsent(checkout.gitFolder(), HistoryUpdate::boundaryOf));
        if (last != null
                && last.tip().equals(tip)
                && Basis.of(last).equals(basis)
                && (last.complete() || (last.problem() != null && !retries))) {
            return Optional.of(last);
        }
        if (isOver()) {
            unfinished = true;
            return Optional.ofNullable(last);
        }
        CommitGraph graph = graphs.computeIfAbsent(basis, _ -> load(basis, last != null && isScattered(last)));
        CommitGraph.Ancestry ancestry = graph.of(CommitBlock.shortId(tip));
        String problem = null;
        while (!ancestry.missing().isEmpty() && problem == null && !isOver()) {
            try (NewCommits commits = new NewCommits(checkout, graph, ancestry.missing())) {
                problem = store(commits, graph) ? commits.problem() : null;
            }
            ancestry = graph.of(CommitBlock.shortId(tip));
        }
        boolean complete = ancestry.missing().isEmpty();
        unfinished |= !complete && problem == null;
        return Optional.of(new CommitLog(
                basis.folder(),
                basis.prefix(),
                basis.boundary(),
                tip,
                complete,
                complete ? null : problem,
                ancestry.parts()));
    }

    private boolean isOver() {
        return read > 0 && over.getAsBoolean();
    }

    private static boolean isScattered(CommitLog log) {
        return log.parts().stream().filter(part -> !part.full()).count() > MAX_SMALL_BLOCKS;
    }

    private CommitGraph load(Basis basis, boolean onlyFull) {
        Map<CommitBlock.Key, Boolean> full = new LinkedHashMap<>();
        manifests.stream()
                .flatMap(manifest -> manifest.logs().stream())
                .filter(log -> Basis.of(log).equals(basis))
                .flatMap(log -> log.parts().stream())
                .filter(part -> part.full() || !onlyFull)
                .forEach(part -> full.put(part.block(), part.full()));
        List<CommitBlock.Key> keys = List.copyOf(full.keySet());
        List<byte[]> links =
                writer.records(keys.stream().map(CommitBlock.Key::links).toList());
        CommitGraph graph = new CommitGraph();
        for (int i = 0; i < keys.size(); i++) {
            graph.add(keys.get(i), Boolean.TRUE.equals(full.get(keys.get(i))), links.get(i));
        }
        return graph;
    }

    /** Says whether it came to their end. */
    private boolean store(NewCommits commits, CommitGraph graph) {
        CommitBlockWriter block = new CommitBlockWriter();
        CommitBlockWriter.Commit commit = commits.next();
        for (; commit != null && (block.isEmpty() || !isOver()); commit = commits.next()) {
            if (!block.hasRoomFor(commit)) {
                store(block, true, graph);
                block = new CommitBlockWriter();
            }
            block.add(commit);
            read++;
        }
        if (!block.isEmpty()) {
            store(block, commit != null, graph);
        }
        return commit == null;
    }

    private void store(CommitBlockWriter block, boolean full, CommitGraph graph) {
        graph.add(block.write(project, writer, batch), full, block.links());
        if (batch.bytesUsed() > BATCH_BYTES) {
            batch.flush();
        }
    }

    /** Deepening a shallow clone changes its history and not its head. Read from the disk, as every run asks. */
    private static String boundaryOf(Path gitFolder) {
        try {
            Path common = gitFolder.resolve("commondir");
            Path shallow = (Files.exists(common)
                            ? gitFolder.resolve(Files.readString(common).strip())
                            : gitFolder)
                    .resolve("shallow");
            return Files.exists(shallow)
                    ? new Digest().add(Files.readAllBytes(shallow)).finishAsHex()
                    : "";
        } catch (IOException | InvalidPathException _) {
            return ""; // git will fail too, and say why
        }
    }
}
