package dev.sextant.indexing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sextant.testing.Program;
import dev.sextant.testing.RandomText;
import dev.sextant.testing.Workspace;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each kill waits for a step of the indexer's to show on disk, so that every step is interrupted on any machine. */
class KilledIndexerTest {
    private static final int FILES = 300;

    @TempDir
    Path folder;

    @Test
    void aKillLeavesTheOldIndexOrTheNewOneWhole() throws Exception {
        try (Workspace workspace = new Workspace(folder)) {
            write(workspace, 0);
            workspace.index();
            int edition = 0;
            for (String step :
                    List.of("index/*.dvd", "index/*.doc", "index/*.si", "index/*segments_*", "manifests/*")) {
                write(workspace, ++edition);
                killAt(workspace, step);

                assertThat(workspace.store().verify()).as(step).isEmpty();
                List<Integer> counts = List.of(count(workspace, edition - 1), count(workspace, edition));
                assertThat(counts).as(step).containsExactlyInAnyOrder(0, FILES);

                workspace.index();
                assertThat(count(workspace, edition)).as(step).isEqualTo(FILES);
            }
        }
    }

    private static void write(Workspace workspace, int edition) {
        RandomText text = new RandomText(new Random(edition));
        for (int i = 0; i < FILES; i++) {
            workspace.write("p/" + i + ".c", "edition_" + edition + "\n" + text.file());
        }
    }

    private static int count(Workspace workspace, int edition) {
        return workspace.lines("edition_" + edition).size();
    }

    private static void killAt(Workspace workspace, String glob) throws Exception {
        Set<Path> before = matching(workspace.data(), glob);
        Process indexer = new ProcessBuilder(Program.command("index", "--data", workspace.data(), workspace.file("p")))
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.INHERIT)
                .start();
        while (indexer.isAlive() && before.containsAll(matching(workspace.data(), glob))) {
            Thread.sleep(1);
        }
        assertThat(indexer.destroyForcibly().waitFor()).isIn(0, 128 + 9);
    }

    private static Set<Path> matching(Path data, String glob) throws IOException {
        Path pattern = data.resolve(glob);
        Set<Path> found = new HashSet<>();
        try (var files = Files.newDirectoryStream(
                pattern.getParent(), pattern.getFileName().toString())) {
            files.forEach(found::add);
        }
        return found;
    }
}
