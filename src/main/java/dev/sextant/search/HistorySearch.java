package dev.sextant.search;

import dev.sextant.model.Deadline;
import dev.sextant.query.Ranges;
import dev.sextant.query.TextPattern;
import dev.sextant.store.Candidates;
import dev.sextant.store.Chunk;
import dev.sextant.store.ChunkReader;
import dev.sextant.store.CommitBlock;
import dev.sextant.store.CommitLog;
import dev.sextant.store.Commits;
import dev.sextant.store.IndexedFile;
import dev.sextant.store.Manifest;
import dev.sextant.store.Snapshot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One {@code hist:} term against one snapshot: the commits that hold it, by the files that they changed. */
final class HistorySearch {
    /** A commit that holds the term. One object stands for it in the list of every file that it changed. */
    record Hit(int block, int commit, long time) {}

    private final Commits commits;
    private final TextPattern pattern;
    private final Deadline deadline;
    private final Map<String, Map<String, List<Hit>>> byProjectAndPath = new HashMap<>();

    HistorySearch(Commits commits, TextPattern pattern, Deadline deadline) {
        this.commits = commits;
        this.pattern = pattern;
        this.deadline = deadline;
    }

    /** Finds them all; after that, threads may share it. */
    void run() {
        ChunkReader reader = commits.reader();
        if (pattern.spansLines()) {
            TermSearch.filesAcrossChunks(pattern.plan(), commits.blocks(), commits::candidates).stream()
                    .forEach(block -> add(block, matchWholeCommits(reader, block)));
        } else {
            Candidates chunks = commits.candidates(pattern.plan());
            chunks.files().stream().forEach(block -> add(block, matchLines(reader, block, chunks)));
        }
    }

    private BitSet matchLines(ChunkReader reader, int block, Candidates chunks) {
        BitSet matched = new BitSet();
        Ranges found = new Ranges();
        CommitBlock table = null;
        for (int next = chunks.nextChunk(block, 0); next >= 0; next = chunks.nextChunk(block, next + 1)) {
            deadline.check();
            Chunk chunk = reader.read(block, next);
            found.clear();
            pattern.find(chunk.text(), 0, chunk.length(), found, deadline);
            for (int i = 0; i < found.size() && found.start(i) < chunk.length(); i++) {
                table = table == null ? commits.block(block) : table;
                matched.set(table.commitAt(chunk.offset() + found.start(i)));
            }
        }
        return matched;
    }

    /** Each alone, so that no match runs from one message into the next. */
    private BitSet matchWholeCommits(ChunkReader reader, int block) {
        CommitBlock table = commits.block(block);
        byte[] all = reader.text(block, 0, table.textEnd(table.size() - 1));
        BitSet matched = new BitSet();
        Ranges found = new Ranges();
        for (int commit = 0; commit < table.size(); commit++) {
            deadline.check();
            found.clear();
            find(Arrays.copyOfRange(all, table.textStart(commit), table.textEnd(commit)), found);
            matched.set(commit, found.size() > 0);
        }
        return matched;
    }

    private void add(int block, BitSet matched) {
        if (matched.isEmpty()) {
            return;
        }
        CommitBlock table = commits.block(block);
        Map<String, List<Hit>> byPath = byProjectAndPath.computeIfAbsent(commits.project(block), _ -> new HashMap<>());
        matched.stream().filter(commit -> commits.visible(block, commit)).forEach(commit -> {
            Hit hit = new Hit(block, commit, table.time(commit));
            table.forEachPath(
                    commit,
                    path -> byPath.computeIfAbsent(path, _ -> new ArrayList<>(1))
                            .add(hit));
        });
    }

    /** Appends its matches in one commit's text. */
    void find(byte[] text, Ranges out) {
        pattern.find(text, 0, text.length, out, deadline);
    }

    /** The files that such a commit changed, in whichever revision. */
    BitSet files(Snapshot snapshot) {
        BitSet files = new BitSet();
        for (int number = 0; number < snapshot.size() && !byProjectAndPath.isEmpty(); number++) {
            files.set(number, !hits(snapshot.file(number)).isEmpty());
        }
        return files;
    }

    /** Those that changed the file in this revision's history. */
    Stream<Hit> hits(IndexedFile file, Manifest revision) {
        List<Hit> hits = hits(file);
        CommitLog log =
                hits.isEmpty() ? null : revision.logOf(file.entry().path()).orElse(null);
        return log == null
                ? Stream.empty()
                : hits.stream().filter(hit -> commits.holds(log, hit.block(), hit.commit()));
    }

    private List<Hit> hits(IndexedFile file) {
        return byProjectAndPath
                .getOrDefault(file.project(), Map.of())
                .getOrDefault(file.entry().path(), List.of());
    }
}
