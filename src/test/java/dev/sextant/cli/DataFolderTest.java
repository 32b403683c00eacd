package dev.sextant.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sextant.store.Store;
import dev.sextant.store.StoreWriter;
import dev.sextant.store.lucene.LuceneStore;
import dev.sextant.testing.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataFolderTest {
    private Terminal terminal;

    @BeforeEach
    void indexATree(@TempDir Path root) {
        terminal = new Terminal(root).write("p/a.txt", "kept\n");
        terminal.run("index", "p");
    }

    private Path largest(String folder, String ending) throws IOException {
        try (Stream<Path> files = Files.list(terminal.data.resolve(folder))) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .max(Comparator.comparingLong(file -> file.toFile().length()))
                    .orElseThrow();
        }
    }

    @Test
    void aSecondWriterIsRefusedButReadersAreNot() {
        try (Store store = new LuceneStore(terminal.data);
                StoreWriter _ = store.writer()) {
            assertThat(terminal.run("index").error()).contains("another Sextant is writing");
            assertThat(terminal.run("search", "kept").lines()).hasSize(1);
            assertThat(terminal.run("check").out()).contains("is sound");
        }
    }

    @Test
    void aNewerFormatIsLeftAlone() throws IOException {
        Files.writeString(terminal.data.resolve("format"), "sextant-data 999\n");

        for (String command : List.of("index", "status", "check", "serve")) {
            assertThat(terminal.run(command).error()).contains("format 999", "upgrade");
        }
        assertThat(terminal.data.resolve("format")).hasContent("sextant-data 999");
    }

    @ParameterizedTest
    @CsvSource({"'', catalog", "manifests, ''", "index, .dvd", "index, .doc", "index, .si"})
    void checkFindsAChangedByte(String folder, String ending) throws IOException {
        Path file = largest(folder, ending);
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length - 20] ^= 1;
        Files.write(file, bytes);

        assertThat(terminal.run("check").error()).contains("is damaged");
    }

    @ParameterizedTest
    @CsvSource({"manifests, ''", "index, .dvd", "index, .tim"})
    void aMissingFileIsDamageToEveryCommand(String folder, String ending) throws IOException {
        Files.delete(largest(folder, ending));

        assertThat(terminal.run("search", "kept").error()).contains("is damaged");
        assertThat(terminal.run("index").error()).contains("is damaged");
    }

    @Test
    void aDataFolderThatCannotBeMade() {
        assertThat(terminal.run("index", "--data", "p/a.txt/data", "p").error())
                .contains("data folder", "p/a.txt/data");
        assertThat(terminal.run("search", "--data", "typo", "kept").error()).contains("nothing is indexed in");
    }

    /** A limit on the size of files makes writes fail as a full disk does, and needs no privilege. */
    @Test
    void aFullDiskLeavesTheLastIndex() throws Exception {
        terminal.write(
                "p/a.txt", new Random(1).longs(100_000).mapToObj(Long::toString).collect(Collectors.joining("\n")));
        List<String> command = new ArrayList<>(List.of("sh", "-c", "ulimit -f 200 && exec \"$@\"", "sh"));
        command.addAll(Program.command("index", "--data", terminal.data));

        Process indexer = new ProcessBuilder(command).start();
        String errors = new String(indexer.getErrorStream().readAllBytes(), UTF_8);

        assertThat(new Terminal.Result(indexer.waitFor(), "", errors).error()).contains("cannot write to the data");
        assertThat(terminal.run("search", "kept").lines()).hasSize(1);
        assertThat(terminal.run("check").status()).isZero();
    }
}
