package dev.sextant.history;

import dev.sextant.source.Source;
import dev.sextant.store.Snapshot;
import dev.sextant.testing.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Indexes a folder as the project {@code demo}, and asks about its history. Paths are within that project. */
abstract class RepositoryTest {
    final History history = new History();
    Workspace workspace;
    private Snapshot snapshot;

    @BeforeEach
    void open(@TempDir Path folder) {
        workspace = new Workspace(folder);
        snapshot = workspace.snapshot();
    }

    @AfterEach
    void close() {
        snapshot.close();
        workspace.close();
    }

    void index(Path folder) {
        index(Source.of("demo", folder));
    }

    void index(Source source) {
        workspace.index(List.of(source));
        snapshot.close();
        snapshot = workspace.snapshot();
    }

    Place place(String path) {
        return place(path, null);
    }

    Place place(String path, String revision) {
        return Place.of(snapshot, path.isEmpty() ? "demo" : "demo/" + path, revision);
    }

    List<String> log(Place place) {
        return ids(history.log(place, 0, 1000, false));
    }

    static List<String> ids(Log log) {
        return log.entries().stream().map(entry -> entry.commit().id()).toList();
    }

    /** For each line, its commit's id or why it has none. */
    List<String> blame(Place place) {
        List<String> lines = new ArrayList<>();
        for (Blame.Run run : history.blame(place).runs()) {
            String source = run.source() instanceof Blame.Committed committed
                    ? committed.commit().id()
                    : run.source().toString();
            lines.addAll(Collections.nCopies(run.lineCount(), source));
        }
        return lines;
    }

    /** The removed and added lines, as a patch has them. */
    static List<String> changedLines(List<Hunk> hunks) {
        List<String> lines = new ArrayList<>();
        hunks.stream()
                .flatMap(hunk -> hunk.blocks().stream())
                .filter(Hunk.Block::changed)
                .forEach(block -> {
                    block.before().forEach(line -> lines.add("-" + line.text().replace("\n", "")));
                    block.after().forEach(line -> lines.add("+" + line.text().replace("\n", "")));
                });
        return lines;
    }
}
