package dev.sextant.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sextant.testing.Program;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files of which less is known than their language allows. */
class LapsesTest {
    @Test
    void aMinifiedFileIsSearchedAsTextAndCounted(@TempDir Path root) {
        String minified = "function tiny(){}".repeat(500);
        Terminal terminal =
                new Terminal(root).write("a/app.min.js", minified).write("a/app.js", "function tiny() {}\n");

        assertThat(terminal.run("index", "a").out()).contains("searched as plain text: minified (1)");
        terminal.write("a/app.min.js", minified).run("index");

        assertThat(terminal.run("status").out()).contains("1 file searched as plain text: minified", "app.min.js");
        assertThat(terminal.run("search", "--json", "tiny", "path:min").out()).contains("\"tier\":\"text\"");
        assertThat(terminal.run("search", "defs:tiny").out()).contains("app.js").doesNotContain("app.min.js");
    }

    @Test
    void aLexerStandsInUntilTheGrammarLoads(@TempDir Path root) {
        Terminal terminal = new Terminal(root)
                .write("a/box.py", "def grow(side):\n    return 2\n# side\n")
                .write("a/Box.kt", "class Box");
        List<String> index = Program.command("index", "--data", terminal.data, "a");
        index.add(1, "-Djava.io.tmpdir=" + root.resolve("absent"));

        assertThat(Program.run(terminal.folder, index.toArray(String[]::new)))
                .contains("2 files analysed only in part. Tree-sitter does not load", "absent")
                .doesNotContain("Exception");
        assertThat(terminal.run("search", "refs:side").lines())
                .singleElement()
                .asString()
                .contains("def grow");
        assertThat(terminal.run("status").out())
                .contains("analysed only in part. Tree-sitter could not be run", "index again");

        assertThat(terminal.run("index").out()).contains("2 files indexed");
        assertThat(terminal.run("status").out()).doesNotContain("in part");
    }
}
