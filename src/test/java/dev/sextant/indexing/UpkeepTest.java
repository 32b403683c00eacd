package dev.sextant.indexing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.sextant.source.GitOptions;
import dev.sextant.source.Source;
import dev.sextant.source.Watcher;
import dev.sextant.source.git.Checkout;
import dev.sextant.source.git.Mirror;
import dev.sextant.source.git.Remote;
import dev.sextant.store.Manifest;
import dev.sextant.store.Revision;
import dev.sextant.store.Snapshot;
import dev.sextant.store.Store;
import dev.sextant.store.StoreWriter;
import dev.sextant.testing.Seeds;
import dev.sextant.testing.WorkTree;
import dev.sextant.testing.Workspace;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(180)
class UpkeepTest {
    @TempDir
    Path root;

    Workspace workspace;

    @BeforeEach
    void open() {
        workspace = new Workspace(root);
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    /** A server's upkeep, on a thread of its own. */
    private final class Running implements Upkeep.Listener, AutoCloseable {
        final StoreWriter writer = workspace.store().writer();
        final List<String> troubles = new CopyOnWriteArrayList<>();
        final List<Outcome> told = new CopyOnWriteArrayList<>();
        final Upkeep upkeep;
        final Thread thread;

        Running(Source... sources) {
            upkeep = new Upkeep(new Indexer(writer, workspace.data(), true), List.of(sources), this);
            thread = Thread.ofPlatform().start(upkeep::run);
        }

        void settle() throws InterruptedException {
            await(() -> upkeep.progress().isEmpty());
        }

        @Override
        public void updated(List<Outcome> outcomes, boolean awaited, Duration time) {
            told.addAll(outcomes);
        }

        @Override
        public void trouble(String message) {
            troubles.add(message);
        }

        @Override
        public void close() throws InterruptedException {
            List<String> before = List.copyOf(troubles);
            thread.interrupt();
            thread.join();
            upkeep.close();
            writer.close();
            assertThat(before).isEmpty();
        }
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(10);
        }
    }

    private static List<String> account(Store store) {
        try (Snapshot snapshot = store.snapshot(Revision::isDefault)) {
            Manifest manifest = snapshot.manifests().getFirst();
            return Stream.concat(
                            manifest.under("").stream()
                                    .map(entry -> entry.path() + " " + entry.key() + " " + entry.skip()),
                            manifest.revision().origin().checkouts().stream().map(Checkout::toString))
                    .toList();
        }
    }

    /** With no timer's walk to cover for them, the watcher's events alone must lead to what a fresh index holds. */
    @ParameterizedTest(name = "seed {0}")
    @MethodSource(Seeds.FEW)
    void lookingWhereEventsPointEqualsAFreshIndex(long seed) throws Exception {
        Random random = new Random(seed);
        WorkTree tree = WorkTree.init(root.resolve("p"));
        tree.write(".gitignore", "*.log\nbuild/\n").write("a/x.c", "int x;\n").commit("One");
        Source source = Source.of("p", tree.top());
        Agenda agenda = new Agenda();
        try (StoreWriter writer = workspace.store().writer();
                Watcher watcher = new Watcher(new Events(agenda, Map.of("p", source)));
                Workspace fresh = new Workspace(root.resolve("fresh"))) {
            Thread.startVirtualThread(() -> assertThatCode(watcher::run).doesNotThrowAnyException());
            Indexer indexer = new Indexer(writer, workspace.data(), false);
            indexer.read(Map.of(source, Look.atEverything(Indexer.Occasion.COMMAND, 0)), watcher::watchFolder);
            watcher.watchRepository("p", tree.top().resolve(".git"));
            for (int round = 0; round < 12; round++) {
                for (int changes = 1 + random.nextInt(5); changes > 0; changes--) {
                    change(tree, random);
                }
                fresh.index(List.of(source));
                List<String> expected = account(fresh.store());
                while (!account(workspace.store()).equals(expected)) {
                    Map<Source, Look> looks = assertTimeoutPreemptively(
                            Duration.ofSeconds(30),
                            () -> agenda.take(Duration.ofMillis(5)),
                            () -> "no event leads from " + account(workspace.store()) + " to " + expected);
                    indexer.read(looks, watcher::watchFolder);
                }
            }
        }
    }

    private static void change(WorkTree tree, Random random) throws IOException {
        Supplier<String> folder = () -> List.of("", "a/", "a/b/", "c/", "c/build/", "build/d/", "a b/*/")
                .get(random.nextInt(7));
        Path one = tree.top().resolve(folder.get());
        Path other = tree.top().resolve(folder.get());
        boolean movable = Files.exists(one) && !one.equals(tree.top());
        switch (random.nextInt(10)) {
            case 0 -> tree.commit("Next");
            case 1 -> {
                if (movable) {
                    Mirror.delete(one);
                }
            }
            case 2, 3 -> {
                if (movable && !Files.exists(other) && !other.startsWith(one)) {
                    Files.createDirectories(other.getParent());
                    Files.move(one, other);
                }
            }
            case 4 -> tree.write(folder.get() + ".gitignore", random.nextBoolean() ? "*.log\nbuild/\n" : "y.c\nb/\n");
            default ->
                tree.write(
                        folder.get() + List.of("x.c", "y.c", "z.log").get(random.nextInt(3)),
                        "int v" + random.nextInt(99) + ";\n");
        }
    }

    @Test
    void aWalkFindsWhatNoEventToldOf() {
        WorkTree tree = WorkTree.init(root.resolve("p"));
        tree.write(".gitignore", "*.log\n")
                .write("gone/a.txt", "hit\n")
                .write("forced.log", "hit\n")
                .commit("One");
        Source source = Source.of("p", tree.top());
        workspace.index(List.of(source));
        tree.git("rm", "-r", "gone");
        tree.write("new/b.txt", "hit\n").git("add", "--force", "forced.log");

        try (StoreWriter writer = workspace.store().writer()) {
            Indexer indexer = new Indexer(writer, workspace.data(), false);
            Look look = indexer.scout(source, TextPass.FolderListener.NONE);
            assertThat(look.paths()).contains("gone/a.txt", "new/b.txt", "forced.log");
            indexer.read(Map.of(source, look), TextPass.FolderListener.NONE);
            assertThat(workspace.lines("hit")).containsExactly("p/forced.log:1", "p/new/b.txt:1");

            WorkTree.init(tree.top().resolve("nested"));
            assertThat(indexer.scout(source, TextPass.FolderListener.NONE).whole())
                    .isTrue();
        }
    }

    @Test
    void searchesSeeEachSaveOnceAndWhole() throws Exception {
        workspace.write("p/still.txt", "marker\n").write("p/saved.txt", "marker 0\n");
        try (Running running = new Running(Source.of("p", workspace.file("p")))) {
            running.settle();
            for (int save = 1; save <= 10; save++) {
                Path draft = Files.writeString(root.resolve("draft"), "marker " + save + "\n");
                Files.move(draft, workspace.file("p/saved.txt"), StandardCopyOption.ATOMIC_MOVE);
                do {
                    assertThat(workspace.lines("marker")).containsExactly("p/saved.txt:1", "p/still.txt:1");
                } while (workspace.lines("\"marker " + save + "\"").isEmpty());
            }
        }
    }

    @Test
    void aSaveIsSearchableWhileAFetchHangs() throws Exception {
        workspace.write("p/a.txt", "before\n");
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Running running = new Running(
                        Source.of("q", new Remote("git://127.0.0.1:" + silent.getLocalPort() + "/q")),
                        Source.of("p", workspace.file("p")))) {
            try (Socket _ = silent.accept()) {
                await(() -> !running.told.isEmpty());
                workspace.write("p/a.txt", "after\n");
                await(() -> !workspace.lines("after").isEmpty());
                assertThat(running.upkeep.progress()).isPresent();
            }
            running.settle();
            assertThat(running.told).anyMatch(outcome -> outcome.project().equals("q") && outcome.problem() != null);
        }
    }

    @Test
    void aMirrorIsFetchedWhenAskedAndOnItsSchedule() throws Exception {
        WorkTree origin = WorkTree.init(root.resolve("origin"));
        origin.write("a.txt", "first\n").commit("One");
        Source source = Source.of("p", new Remote("file://" + origin.top()));
        try (Running running = new Running(source)) {
            running.settle();
            origin.write("a.txt", "second\n").commit("Two");
            running.upkeep.refresh("p");
            running.settle();
            assertThat(workspace.lines("second")).containsExactly("p/a.txt:1");
        }
        try (Running running = new Running(
                source.with(new GitOptions(List.of(), 1, Map.of(), source.git().remote())))) {
            running.settle();
            origin.write("a.txt", "third\n").commit("Three");
            await(() -> !workspace.lines("third").isEmpty());
        }
    }
}
