package dev.sextant.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A page is made from the whole code, so its outline is the oracle for the one that is made from the gist. */
class JavaGistTest {
    private static final Language JAVA = Languages.byId("java");

    private static String gist(String code) {
        byte[] text = code.getBytes(UTF_8);
        Spans spans = new LexiconAnalyser("java", false).lex(text, false).spans;
        return new String(JavaGist.of(BareCode.of(text, spans)).text(), UTF_8);
    }

    private static List<String> rows(Outline outline) {
        return IntStream.range(0, outline.size())
                .mapToObj(i -> outline.kind(i) + " " + outline.container(i) + " "
                        + List.of(outline.start(i), outline.end(i), outline.extentStart(i), outline.extentEnd(i)))
                .toList();
    }

    @Test
    void cutsWhatDefinesNothing() {
        assertThat(gist("{ a.b(\"c\"); /* d */ int e = f(1, g(2)); if (h > i) { return j; } int[] k = {{1}, {2}}; }"))
                .isEqualTo("{; int e = f(a); if (a) {; } int[] k = {a}; }");
    }

    @Test
    void keepsWhatMay() {
        for (String code : List.of(
                "enum E { A, B; }",
                "{ f((a, b) -> c); g(a -> b); }",
                "{ if (a) b.c(); else d.e(); }",
                "{ top: a.b(); }",
                "{ for (;;) {} }",
                "{ f(a instanceof B b); }",
                "void f(List<A> a) {} void g(int[] b) {} void h(int... c) {}",
                "{ a = new B() { int c; }.c; }")) {
            assertThat(gist(code)).isEqualTo(code);
        }
    }

    @Test
    void changesNoOutlineOfSextantsOwnSources() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(it -> it.toString().endsWith(".java")).toList()) {
                byte[] text = Files.readAllBytes(file);
                assertThat(rows(JAVA.outline(text)))
                        .as(file.toString())
                        .isEqualTo(rows(JAVA.syntax(text).outline()));
            }
        }
    }
}
