package dev.sextant.indexing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sextant.query.QueryParser;
import dev.sextant.search.SearchRequest;
import dev.sextant.search.SearchSummary;
import dev.sextant.source.Source;
import dev.sextant.store.CommitBlock;
import dev.sextant.store.CommitLog;
import dev.sextant.store.Snapshot;
import dev.sextant.store.StoreWriter;
import dev.sextant.testing.WorkTree;
import dev.sextant.testing.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryPassTest {
    @TempDir
    Path root;

    private Workspace workspace;
    private WorkTree tree;
    private Source source;

    @BeforeEach
    void open() {
        workspace = new Workspace(root);
        tree = WorkTree.init(workspace.file("p"));
        source = Source.of("p", tree.top());
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    private CommitLog log() {
        try (Snapshot snapshot = workspace.snapshot()) {
            return snapshot.manifest("p").orElseThrow().logs().getFirst();
        }
    }

    private CommitLog index() {
        workspace.index(List.of(source));
        return log();
    }

    private static List<CommitBlock.Key> blocks(CommitLog log) {
        return log.parts().stream().map(CommitLog.Part::block).toList();
    }

    /** The subjects of the first file's commits, then what stopped the search, if anything did. */
    private List<String> answer(String query) {
        List<String> answer = new ArrayList<>();
        SearchRequest request =
                SearchRequest.of(QueryParser.parse(query)).withLimit(1).withLines(SearchRequest.ALL);
        try (Snapshot snapshot = workspace.snapshot()) {
            SearchSummary summary = workspace
                    .search()
                    .run(snapshot, request, file -> file.commits().forEach(commit -> answer.add(commit.subject())));
            Optional.ofNullable(summary.stopped()).ifPresent(answer::add);
        }
        return answer;
    }

    /** Commits that each change the file {@code a}, with the given changes in the one that is numbered 7. */
    private void importCommits(int count, IntUnaryOperator time, String seventh) {
        StringBuilder script = new StringBuilder();
        for (int i = 1; i <= count; i++) {
            script.append(
                    "commit refs/heads/main\ncommitter Author One <author@example.org> %d +0000\ndata <<END\nStep %d.\nEND\n"
                            .formatted(time.applyAsInt(i), i));
            script.append("M 100644 inline a\ndata <<END\n%d\nEND\n".formatted(i))
                    .append(i == 7 ? seventh : i == 8 ? "D many\n" : "");
        }
        tree.feed(script.toString().getBytes(UTF_8), "fast-import", "--quiet");
        tree.git("reset", "--hard");
    }

    @Test
    void theNewestAreSearchableFirstAndAStoppedRunIsTakenUp() {
        importCommits(3, i -> i, "");
        workspace.index(List.of(source));
        try (StoreWriter writer = workspace.store().writer()) {
            writer.publish(List.of(writer.manifests().getFirst().withLogs(List.of())));
            writer.collect();
            assertThat(answer("hist:step")).containsExactly("the history of p, which is not all indexed yet");
            Manifests dying = new Manifests(Dying.after("publish", writer));
            assertThatThrownBy(() -> new HistoryPass(writer, dying, true, Duration.ZERO).update(List.of(source)))
                    .isInstanceOf(CancellationException.class);
        }
        assertThat(answer("hist:step")).containsExactly("Step 3.", "the history of p, which is not all indexed yet");
        List<CommitBlock.Key> first = blocks(log());

        assertThat(blocks(index())).hasSize(2).containsAll(first);
        assertThat(answer("hist:step")).containsExactly("Step 3.", "Step 2.", "Step 1.");
    }

    @Test
    void anUnchangedRunAsksNothingOfGit() throws IOException, InterruptedException {
        importCommits(3, i -> i, "");
        CommitLog before = index();
        Files.move(tree.top().resolve(".git"), root.resolve("away"));
        try (StoreWriter writer = workspace.store().writer()) {
            new HistoryPass(writer, new Manifests(writer), true, Duration.ZERO).update(List.of(source));
        }
        assertThat(log()).isEqualTo(before);
    }

    @Test
    void aLongHistoryFillsBlocksAndAHugeCommitGetsItsOwn() {
        String many = IntStream.range(0, 9000)
                .mapToObj("M 100644 inline many/%d\ndata 0\n"::formatted)
                .collect(Collectors.joining());
        importCommits(5000, i -> i, many);
        CommitLog log = index();

        assertThat(log.parts())
                .extracting(part -> part.commits().cardinality())
                .containsExactly(1024, 1024, 1024, 1024, 896, 1, 1, 6);
        assertThat(answer("hist:/Step (7|4000|1)\\./")).containsExactly("Step 4000.", "Step 7.", "Step 1.");
        assertThat(answer("hist:step")).hasSize(5000).doesNotHaveDuplicates();
        assertThat(workspace.store().verify()).isEmpty();
    }

    @Test
    void aForcePushDropsCommitsWhateverTheirDates() {
        importCommits(40, i -> i % 3 == 0 ? 1_000_000 - i : i, "");
        List<CommitBlock.Key> before = blocks(index());
        tree.git("reset", "--hard", "HEAD~10");
        tree.write("a", "other").commit("Rewritten step");
        tree.git("reflog", "expire", "--expire=now", "--all");
        tree.git("gc", "--prune=now");

        assertThat(blocks(index())).hasSize(2).containsAll(before);
        assertThat(answer("hist:step"))
                .hasSize(31)
                .contains("Rewritten step", "Step 30.")
                .doesNotContain("Step 31.");

        tree.git("checkout", "--orphan", "other");
        tree.commit("Only step");
        index();
        assertThat(answer("hist:step")).containsExactly("Only step");
        try (StoreWriter writer = workspace.store().writer()) {
            assertThat(writer.holds(before.getFirst().text())).isFalse();
        }
    }

    @Test
    void theBlocksOfSingleCommitsAreJoined() {
        importCommits(36, i -> i, "");
        for (String id : tree.lines("rev-list", "--reverse", "HEAD")) {
            tree.git("reset", "--hard", id);
            index();
        }
        assertThat(log().parts()).hasSize(3);
        assertThat(answer("hist:step")).hasSize(36).doesNotHaveDuplicates();
    }
}
