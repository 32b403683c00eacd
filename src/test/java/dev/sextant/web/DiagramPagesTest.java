package dev.sextant.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sextant.diagram.Diagram;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class DiagramPagesTest extends SiteTest {
    private static final String SHAPES = """
            struct Shape { virtual int area() = 0; };
            struct Named {};
            struct Box : Shape { int area() override { return 1; } };
            struct Crate : Box, Named { int area() override { return 2; } };
            struct Ball : Shape { int area() override { return 3; } };
            int total(Shape &shape) { return shape.area(); }
            int report(Ball &ball) { return total(ball) + report(ball); }
            """;

    private static List<String> lines(Document page) {
        return page.select("svg .edge > title").eachText();
    }

    private Document follow(Document page, String selector) {
        return site.page(page.expectFirst(selector).attr("href").split("#", -1)[0]);
    }

    private static String callers(String callee, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> "int from_%s_%d(void) { return %s(); }\n".formatted(callee, i, callee))
                .collect(Collectors.joining());
    }

    @Test
    void aHierarchyHasOnlyDirectLinesAndGrowsBothWays() {
        workspace.write("demo/a.cc", SHAPES).compile("demo", "", "a.cc").index();

        assertThat(lines(site.page("/diagram/hierarchy?name=Shape")))
                .containsExactlyInAnyOrder(
                        "Shape is a base of Box", "Shape is a base of Ball", "Box is a base of Crate");
        Document crate = site.page("/diagram/hierarchy?at=demo/a.cc:4:8");
        assertThat(lines(crate))
                .containsExactlyInAnyOrder(
                        "Box is a base of Crate", "Named is a base of Crate", "Shape is a base of Box");
        assertThat(crate.expectFirst(".heading .tag").text()).isEqualTo("compiler tier");
        assertThat(crate.expectFirst(".label:contains(Named)").attr("href")).isEqualTo("/xref/demo/a.cc#2");
        assertThat(lines(site.page("/diagram/hierarchy?name=Box&side=up"))).containsExactly("Shape is a base of Box");
        assertThat(lines(site.page("/diagram/hierarchy?name=Box::area")))
                .containsExactlyInAnyOrder("Shape::area is a base of Box::area", "Box::area is a base of Crate::area");
    }

    @Test
    void callsGoThroughVirtualMethodsAndRecursion() {
        workspace.write("demo/a.cc", SHAPES).compile("demo", "", "a.cc").index();

        assertThat(lines(site.page("/diagram/calls?name=total")))
                .containsExactlyInAnyOrder(
                        "report calls total",
                        "report calls report",
                        "total calls Shape::area",
                        "Shape::area may run Box::area",
                        "Shape::area may run Crate::area",
                        "Shape::area may run Ball::area");
        assertThat(lines(site.page("/diagram/calls?name=Ball::area"))).contains("total may run Ball::area");
        assertThat(site.page("/diagram/calls?name=area").select(".others li")).hasSize(3);
    }

    @Test
    void withoutACompilerCallsAreByNameAndAHierarchySaysWhatItNeeds() {
        workspace.write("demo/shapes.cc", SHAPES);
        workspace.write("demo/one.h", "struct One { int twin() { return 1; } };\nint leaf(void) { return 1; }\n");
        workspace.write("demo/two.h", "struct Two { int twin() { return 2; } };\n");
        workspace.write("demo/main.cc", """
                int leaf(void) { return 0; }
                int middle(int (*back)(void)) {
                  // unused()
                  if (leaf ()) return back();
                  return unknown->twin() + puts("unused()");
                }
                int main(void) { return middle(leaf); }
                """).index();

        Document calls = site.page("/diagram/calls?name=middle");
        assertThat(lines(calls))
                .containsExactlyInAnyOrder(
                        "main calls middle", "middle calls leaf", "middle calls twin", "middle calls puts");
        assertThat(calls.select(".undecided .name").eachText()).containsExactly("twin");
        assertThat(calls.select(".outside .name").eachText()).containsExactly("puts");
        assertThat(calls.expectFirst(".label:contains(leaf)").attr("href"))
                .as("a function with two definitions leads to the list of them")
                .startsWith("/symbol?id=");
        assertThat(calls.text()).contains("syntax tier", "compile_commands.json");

        Document hierarchy = site.page("/diagram/hierarchy?name=Box");
        assertThat(hierarchy.select("svg.diagram")).isEmpty();
        assertThat(hierarchy.expectFirst(".empty").text()).contains("needs the compiler tier", "compile_commands.json");
    }

    @Test
    void includesLeadWhereAClickOnThemDoes() {
        workspace.write("demo/include/conf.h", "#include <stdio.h>\n");
        workspace.write("demo/tools/conf.h", "\n");
        workspace.write(
                "demo/src/main.c", "#include \"conf.h\"\r\n#include <stdio.h>\r\n// #include \"../tools/conf.h\"\r\n");
        workspace.write("demo/tools/tool.c", "  #  include \"conf.h\"\n");
        workspace.write("demo/tools/deep/other.c", "#include \"../../include/conf.h\"\nchar *s = \"tools/conf.h\";\n");
        workspace.write("else/main.c", "#include \"include/conf.h\"\n");
        workspace.index();

        assertThat(lines(site.page("/diagram/includes?path=demo/tools/conf.h")))
                .containsExactly("demo/tools/tool.c includes demo/tools/conf.h");
        Document guessed = site.page("/diagram/includes?path=demo/src/main.c");
        assertThat(guessed.select(".undecided .name").eachText()).containsExactly("conf.h");
        assertThat(guessed.select(".outside .name").eachText()).containsExactly("stdio.h");

        workspace.compile("demo", "-Iinclude", "src/main.c").index();
        assertThat(lines(site.page("/diagram/includes?path=demo/include/conf.h&side=up")))
                .containsExactlyInAnyOrder(
                        "demo/src/main.c includes demo/include/conf.h",
                        "demo/tools/deep/other.c includes demo/include/conf.h");
        assertThat(site.page("/diagram/includes?path=demo/src/main.c").text()).contains("compiler tier");
    }

    @Test
    void unfoldingKeepsWhatIsShownAndEndsAtTheLimit() {
        workspace
                .write("demo/a.c", "int hub(void) { return 0; }\n" + callers("hub", 250))
                .index();

        Document page = site.page("/diagram/calls?name=hub");
        assertThat(page.select(".box")).hasSize(21);
        assertThat(page.expectFirst(".unfold text").text()).isEqualTo("+230");
        for (int step = 0; step < 9; step++) {
            Document next = follow(page, ".unfold");
            assertThat(lines(next))
                    .containsAll(lines(page))
                    .hasSizeGreaterThan(lines(page).size());
            page = next;
        }
        assertThat(page.select(".box")).hasSize(Diagram.MOST_NODES);
        assertThat(page.expectFirst(".unfold text").text()).isEqualTo("+51");
        assertThat(page.expectFirst(".notice").text()).contains("This diagram is full");
        assertThat(follow(page, ".fold").select(".box")).hasSize(21);
    }

    @Test
    void badRequestsAreRefusedByTheirCause() {
        indexPool();

        assertThat(site.page("/diagram/calls?name=twice&side=left", 400).text()).contains("up or down");
        assertThat(site.page("/diagram/calls?name=twice&open=" + "a-".repeat(500), 400)
                        .text())
                .contains("limit on unfolding");
        assertThat(site.page("/diagram/calls?name=Pool::size", 404).text()).contains("No function");
        assertThat(site.page("/diagram/calls?id=x", 400).text()).contains("not a symbol's id");
        assertThat(site.page("/diagram/includes?path=demo/none.h", 404).text()).contains("demo/none.h");
        assertThat(site.page("/diagram/includes", 400).text()).contains("path is missing");
        assertThat(lines(site.page("/diagram/calls?name=twice&open=gone"))).containsExactly("twice calls Pool::grow");
    }
}
