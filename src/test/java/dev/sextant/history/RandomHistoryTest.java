package dev.sextant.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sextant.testing.RandomHistory;
import dev.sextant.testing.Seeds;
import dev.sextant.testing.WorkTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Git's own commands are the oracle. */
class RandomHistoryTest extends RepositoryTest {
    private WorkTree git;

    private List<String> create(long seed) {
        git = RandomHistory.create(workspace.file("demo"), seed, 45);
        index(git.top());
        return filesAt("HEAD");
    }

    private List<String> filesAt(String commit) {
        return List.of(git.git("ls-tree", "-r", "-z", "--name-only", commit).split("\0"));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource(Seeds.FEW)
    void logsAreGitsOnEveryPage(long seed) {
        for (String file : create(seed)) {
            List<String> expected = git.lines("log", "--follow", "--format=%H", "--", file);
            assertThat(pages(place(file), 4)).as(file).isEqualTo(expected);
            assertThat(history.count(place(file))).isEqualTo(expected.size());
        }
        for (String folder : List.of("", "src", "src/deep", "with space")) {
            if (place(folder).isFolder()) {
                List<String> expected =
                        folder.isEmpty() ? git.lines("rev-list", "HEAD") : git.lines("rev-list", "HEAD", "--", folder);
                assertThat(pages(place(folder), 13)).as(folder).isEqualTo(expected);
                assertThat(history.count(place(folder))).isEqualTo(expected.size());
            }
        }
        assertThat(log(place("", "stable/1"))).isEqualTo(git.lines("rev-list", "stable/1"));
    }

    private List<String> pages(Place place, int size) {
        List<String> all = new ArrayList<>();
        Log page;
        do {
            page = history.log(place, all.size(), size, false);
            assertThat(page.entries().isEmpty() && !all.isEmpty()).isFalse();
            all.addAll(ids(page));
        } while (page.more());
        return all;
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource(Seeds.FEW)
    void tagsAreGits(long seed) {
        create(seed);
        List<String> found = new ArrayList<>();
        history.tags(place(""))
                .forEach((commit, names) -> names.forEach(name -> {
                    assertThat(commit)
                            .isEqualTo(git.git("rev-parse", name + "^{commit}").strip());
                    assertThat(place("", name).commit()).isEqualTo(commit);
                    found.add(name);
                }));
        assertThat(found).containsExactlyInAnyOrderElementsOf(git.lines("tag"));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource(Seeds.FEW)
    void blameIsGitsAtAnyRevision(long seed) {
        create(seed);
        for (String revision : List.of("main", "topic")) {
            for (String file : filesAt(revision)) {
                List<String> expected = git.lines("blame", "-l", "-s", "--root", revision, "--", file).stream()
                        .map(line -> line.substring(0, 40))
                        .toList();
                assertThat(blame(place(file, revision))).as(file).isEqualTo(expected);
            }
        }
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource(Seeds.FEW)
    void blameSaysWhereALineStoodThen(long seed) {
        for (String file : create(seed).subList(0, 3)) {
            List<String> now = git.lines("show", "HEAD:" + file);
            for (Blame.Run run : history.blame(place(file)).runs()) {
                Blame.Committed source = (Blame.Committed) run.source();
                List<String> then = git.lines(
                        "show", source.commit().id() + ":" + source.path().substring("demo/".length()));
                assertThat(then.get(run.lineThen() - 1)).isEqualTo(now.get(run.firstLine() - 1));
                if (source.earlier() != null) {
                    assertThat(source.commit().parents())
                            .contains(source.earlier().commit());
                }
            }
        }
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource(Seeds.FEW)
    void everyCommitsDifferenceIsGits(long seed) {
        create(seed);
        for (String id : git.lines("rev-list", "HEAD")) {
            String patch = git.git("show", "--first-parent", "-M", "--format=", id);
            History.Shown shown = history.commit(place("", id), 0);
            assertThat(shown.changes().total())
                    .isEqualTo(patch.lines()
                            .filter(line -> line.startsWith("diff "))
                            .count());
            assertThat(shown.changes().files().stream().flatMap(file -> changedLines(file.hunks()).stream()))
                    .as(id)
                    .containsExactlyElementsOf(changedLines(patch));
        }
    }

    private static List<String> changedLines(String patch) {
        return patch.lines()
                .filter(line -> line.matches("[-+].*") && !line.matches("(---|\\+\\+\\+) .*"))
                .toList();
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource(Seeds.FEW)
    void aWholeDifferenceHoldsBothFiles(long seed) {
        for (String file : create(seed)) {
            List<Log.Entry> entries = history.log(place(file), 0, 100, false).entries();
            Log.Entry first = entries.getLast();
            if (first.changes().getFirst().after() == null) {
                continue;
            }
            String former = first.changes().getFirst().path().substring("demo/".length());
            FileDiff diff = Comparison.of(place(former, first.commit().id()), place(file, "HEAD"), 0, true)
                    .files()
                    .getFirst();
            StringBuilder before = new StringBuilder();
            StringBuilder after = new StringBuilder();
            diff.hunks().stream().flatMap(hunk -> hunk.blocks().stream()).forEach(block -> {
                block.before().forEach(line -> before.append(line.text()));
                block.after().forEach(line -> after.append(line.text()));
            });
            String older = git.git("show", first.commit().id() + ":" + former);
            String newer = git.git("show", "HEAD:" + file);
            assertThat(List.of(before.toString(), after.toString()))
                    .isEqualTo(older.equals(newer) ? List.of("", "") : List.of(older, newer));
            Place then = place(former, first.commit().id());
            assertThat(new String(Contents.bytes(then, Trees.require(then)), UTF_8))
                    .isEqualTo(older);
        }
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource(Seeds.FEW)
    void theHistoryOfLinesIsGits(long seed) {
        Random random = new Random(seed);
        for (String file : create(seed)) {
            int count = git.lines("show", "HEAD:" + file).size();
            int first = 1 + random.nextInt(count);
            int last = Math.min(count, first + random.nextInt(12));
            String expected = git.git("log", "--format=commit %H", "-L" + first + "," + last + ":" + file);
            Log log = history.lines(place(file), first + "-" + last, 0, 100).log();
            assertThat(ids(log).stream().map(id -> "commit " + id))
                    .containsExactlyElementsOf(expected.lines()
                            .filter(line -> line.startsWith("commit "))
                            .toList());
            assertThat(log.entries().stream().flatMap(entry -> changedLines(entry.hunks()).stream()))
                    .containsExactlyInAnyOrderElementsOf(changedLines(expected));
            assertThat(ids(history.lines(place(file), first + "-" + last, 1, 2).log()))
                    .isEqualTo(ids(log).stream().skip(1).limit(2).toList());
        }
    }
}
