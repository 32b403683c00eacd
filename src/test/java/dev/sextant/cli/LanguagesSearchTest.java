package dev.sextant.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a user of languages other than C asks for. */
class LanguagesSearchTest {
    @Test
    void definitionsAreFoundByTheirQualifiedNames(@TempDir Path root) {
        Terminal terminal = new Terminal(root)
                .write(
                        "a/cart.kt",
                        "class Cart {\n  companion object { fun empty() = Cart() }\n}\nfun Cart.total() = 0\n")
                .write("a/api.js", "const api = { get() {} };\nconst other = { get() {} };\n")
                .write("a/log.sh", "log::info() { :; }\ninfo() { :; }\nlog::info x\n")
                .write(
                        "a/nest.py",
                        "def one():\n  def step(): pass\n  step()\ndef two():\n  def step(): pass\nstep(3)\n");
        terminal.run("index", "a");

        for (String name : new String[] {"Cart.empty", "Cart.total", "api.get", "log::info", "one.step"}) {
            assertThat(terminal.run("search", "defs:" + name).lines()).as(name).hasSize(1);
        }
        assertThat(terminal.run("search", "refs:log::info").lines()).hasSize(2);
        assertThat(terminal.run("xref", "two.step").out()).contains("def step").doesNotContain("references (");
        assertThat(terminal.run("xref", "one.step").out())
                .contains("references (1)")
                .doesNotContain("step(3)");
    }

    @Test
    void whatCouldHaveNoUseIsNotCalledUnreferenced(@TempDir Path root) {
        Terminal terminal = new Terminal(root).write("a/Cart.java", """
                import lombok.Data;
                interface Priced { int price(int amount); }
                @Data class Cart { private int size; }
                class Bag { @lombok.Getter int weight; }
                @lombok.extern.java.Log class Sack { private int idle; }
                """);
        terminal.run("index", "a");

        assertThat(terminal.run("search", "is:unreferenced", "defs:/^(amount|size|weight|idle)$/")
                        .lines())
                .singleElement()
                .asString()
                .contains("idle");
    }

    @Test
    void aMendedFilesErrorsGoBeforeItIsCompiledAgain(@TempDir Path root) {
        Terminal terminal = new Terminal(root).write("a/Cart.java", "class Cart { int size }");
        assertThat(terminal.run("index", "a").out()).contains("1 with errors");

        terminal.write("a/Cart.java", "class Cart { int size; }").run("index", "--no-compiler");
        assertThat(terminal.run("status").out()).doesNotContain("error");
    }

    @Test
    void aPomsProblemIsNoUnitsError(@TempDir Path root) {
        Terminal terminal =
                new Terminal(root).write("a/pom.xml", "<project>").write("a/src/main/java/Cart.java", "class Cart {}");
        assertThat(terminal.run("index", "a").out()).contains("pom.xml: ").doesNotContain("with errors");
    }
}
