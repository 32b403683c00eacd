package dev.sextant.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

/** What the server gives a reader of a file, with or without JavaScript. */
class ReadingTest extends SiteTest {
    @Test
    void theTreeOpensDownToTheFileAndJoinsLoneFolders() {
        workspace.write("p/src/main/java/a/One.java", "\n").write("p/src/main/java/a/b/Two.java", "\n");
        workspace.write("p/src-old/x.c", "\n").write("p/doc/en/guide.txt", "\n").write("p/top.c", "\n");
        workspace.index();

        Element tree = site.page("/xref/p/src/main/java/a/One.java").expectFirst("#files .scroller");
        assertThat(tree.select("summary, a:not(.more)").eachText())
                .containsExactly("doc/en", "src-old", "src/main/java/a", "b", "One.java", "top.c");
        assertThat(tree.select("[open] > summary").eachText()).containsExactly("src/main/java/a");
        assertThat(tree.select("[aria-current]").eachText()).containsExactly("One.java");
        assertThat(site.page(tree.expectFirst("[data-load-opened]").attr("data-load-opened"))
                        .select("a")
                        .eachAttr("href"))
                .containsExactly("/xref/p/doc/en/guide.txt");
        assertThat(site.page("/xref/p/src/main/")
                        .select("#files [aria-current]")
                        .eachText())
                .containsExactly("src/main/java/a");
        assertThat(site.page("/part/tree?path=p/none", 404).text()).contains("p/none");
    }

    @Test
    void aCrowdedFolderIsCutAroundTheFileAndSaysSo() {
        for (int i = 1000; i < 1600; i++) {
            workspace.write("p/f" + i, "");
        }
        workspace.index();

        Element tree = site.page("/xref/p/f1350").expectFirst("#files");
        assertThat(tree.select("[aria-current]").eachText()).containsExactly("f1350");
        assertThat(tree.select(".more").eachText()).containsExactly("150 more…", "50 more…");
    }

    @Test
    void theOutlineNestsAndLeavesOutForwardDeclarations() {
        workspace.write("p/a.cc", """
                namespace n {
                class Later;
                struct Box {
                  struct Lid { int hinge; }; int side;
                  void open();
                };
                void Box::open() {
                }
                }
                """);
        workspace.index();

        assertThat(site.page("/xref/p/a.cc").select("#outline a"))
                .map(it -> it.text() + " " + it.className() + " " + it.attr("href") + "-" + it.attr("data-end"))
                .containsExactly(
                        "Box struct #3-6",
                        "Lid struct d1 #4-",
                        "hinge member d2 #4-",
                        "side member d1 #4-",
                        "open method d1 #5-",
                        "open Box method #7-8");
    }

    @Test
    void aFunctionThatAMacroHeadsIsNamedByItsArguments() {
        workspace
                .write("p/a.cc", "ENTRY3(read, int, fd)\n{\n}\nTEST(Table, Opens) {\n}\n")
                .index();

        assertThat(site.page("/xref/p/a.cc").select("#outline a").eachText())
                .containsExactly("read ENTRY3", "Table, Opens TEST");
    }

    @Test
    void callersAreFoundByNameWithoutACompiler() {
        workspace.write("p/a.c", "void leaf(void) {}\nvoid twig(void) { leaf(); }\nENTRY1(root, int, n) { twig(); }\n");
        workspace.index();

        Document level = site.page(site.page("/symbol?name=leaf")
                .expectFirst("a:containsOwn(Callers)")
                .attr("href"));
        for (String caller : List.of("twig", "ENTRY1")) {
            assertThat(level.select("summary code").eachText()).containsExactly(caller);
            level = site.page(level.expectFirst("[data-load-opened]").attr("data-load-opened"));
        }
        assertThat(level.text()).contains("nothing calls it");
    }

    @Test
    void theAddressMarksLinesAndPinsWithNoScript() {
        indexPool();

        Document page = site.page("/xref/demo/pool.cc?lines=7-5&pin=&pin=size~1&pin=Pool&panel=/symbol?name=grow");
        assertThat(page.select(".source .on").eachAttr("id")).containsExactly("5", "6", "7");
        assertThat(page.select(".source .s2").eachAttr("href")).containsExactly("?6:7", "#6", "#6");
        assertThat(page.select(".source .s3").eachText()).containsExactly("Pool", "Pool");
        assertThat(page.expectFirst("#panel:not([hidden]) header a").attr("href"))
                .isEqualTo("/symbol?name=grow");
    }

    @Test
    void aCompilerTellsOverloadsAndMembersApart() {
        workspace.write("p/a.cc", """
                struct A { int n; }; struct B { int n; };
                void f(int); void f(double);
                void g(A a, B b) { f(a.n); f(1.5); f(b.n); }
                """);
        workspace.compile("p", "", "a.cc").index();

        Document page = site.page("/xref/p/a.cc?pin=f&pin=n~1");
        assertThat(page.select(".source .s1").eachAttr("href")).containsExactly("?2:6", "?3:20", "?3:36");
        assertThat(page.select(".source .s2").eachAttr("href")).containsExactly("?1:37", "?3:40");
    }

    @Test
    void aMalformedViewIsRefusedByName() {
        indexPool();

        for (String query : List.of(
                "lines=0",
                "lines=3-",
                "lines=99999999999",
                "panel=//elsewhere.invalid/symbol?",
                "panel=/raw/demo/pool.h")) {
            assertThat(site.page("/xref/demo/pool.cc?" + query, 400)
                            .expectFirst(".empty p")
                            .text())
                    .containsIgnoringCase(query.substring(0, 5));
        }
        assertThat(site.page("/xref/demo/pool.cc?" + "pin=a&".repeat(8), 400).text())
                .contains("7 names");
    }

    @Test
    void aScriptIsToldWhereAClickLeads() {
        indexPool();

        assertThat(site.page("/xref/demo/pool.cc?3:3&link=true").select("a").eachAttr("href"))
                .containsExactly("/xref/demo/pool.h#7");
    }

    @Test
    void aCardReadsTheSignatureAndCommentWithoutACompiler() {
        workspace.write("p/a.c", """
                /* Not about it. */

                /**
                 * Adds {two} up.
                 */
                static int
                add(int a, /* ) */
                \tint b) { return a + b; }
                struct box {
                \tint low; /* the least */
                \tint high;
                };
                // Twice over.
                #define TWICE(x) \\
                \t((x) + (x))
                int use(void) { return add(1, 2) + add(3, 4); }
                struct hooks { int (*fire)(int, char); };
                """);
        workspace.write("p/b.h", "// Opens it.\n// Slowly.\nvoid unlock(int key);\n");
        workspace.write("p/b.c", "void unlock(int k)\n{\n}\n");
        workspace.write("p/c.py", "# Greets.\ndef greet(name):\n    return name\n");
        workspace.index();

        assertThat(about("add")).containsExactly("static int add(int a, /* ) */ int b)", "Adds {two} up.");
        assertThat(about("low")).containsExactly("int low", "the least");
        assertThat(about("high")).containsExactly("int high");
        assertThat(about("fire")).containsExactly("int (*fire)(int, char)");
        assertThat(about("box")).containsExactly("struct box");
        assertThat(about("TWICE")).containsExactly("#define TWICE(x) \\\n\t((x) + (x))", "Twice over.");
        assertThat(about("unlock")).containsExactly("void unlock(int k)", "Opens it.\nSlowly.");
        assertThat(about("greet")).containsExactly("def greet(name):", "Greets.");

        Document card = site.page("/part/card?at=p/a.c:16:24");
        assertThat(card.text()).contains("add function by name", "Defined in a.c:7");
        assertThat(site.page(card.expectFirst(".tally").attr("data-counts"))
                        .expectFirst(".tally")
                        .text())
                .isEqualTo("2 references");
    }

    private List<String> about(String name) {
        return site.page("/part/card?name=" + name).select(".about > *").stream()
                .map(Element::wholeText)
                .toList();
    }

    @Test
    void aStrayCarriageReturnStartsNoLine() {
        workspace.write("p/a.c", "int a;\rint b; /* \r */\nint c;\n").index();

        String html = new String(site.get("/xref/p/a.c").body(), StandardCharsets.UTF_8);
        assertThat(html).doesNotContain("\r").contains("&#13;");
    }

    @Test
    void markdownLinksKeepTheirHeadingsAndLines() {
        workspace
                .write("p/a.md", "# Use\n# Use\n[x](b.md#first-step) [y](c.c#L3-L5) [z](#use-1)\n")
                .index();

        Document page = site.page("/xref/p/a.md");
        assertThat(page.select(".preview a").eachAttr("href"))
                .containsExactly("/xref/p/b.md#readme-first-step", "/xref/p/c.c#3-5", "#readme-use-1");
        assertThat(page.select(".preview h1").eachAttr("id")).containsExactly("readme-use", "readme-use-1");
        assertThat(page.select(".source [id]")).hasSize(3);
        assertThat(site.page("/xref/p/a.md?plain=true").select(".preview")).isEmpty();
    }
}
