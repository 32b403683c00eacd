package dev.sextant.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sextant.source.GitOptions;
import dev.sextant.source.Source;
import dev.sextant.testing.WorkTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The project p has the branches main, dev and stable/1 and twelve tags; q is a plain folder that p's code uses. */
class RevisionPagesTest {
    private static Site site;
    private static WorkTree tree;
    private static String first;

    @BeforeAll
    static void start(@TempDir Path root) {
        site = new Site(root);
        tree = WorkTree.init(site.workspace.file("p"));
        tree.write("same.c", "int same(void) { return beacon(); }\n")
                .write("src/a.c", "int beacon(void) { return 1; }\n");
        tree.write("data.bin", "\0old");
        first = tree.commit("Start");
        tree.git("branch", "stable/1");
        IntStream.rangeClosed(1, 12).forEach(number -> tree.git("tag", "v" + number));
        tree.git("checkout", "-b", "dev");
        tree.write("src/a.c", "int outside(void);\nint beacon(void) { return outside(); }\n")
                .write("only.c", "int only(void) { return beacon(); }\n");
        tree.commit("Mend the <b>leak</b>");
        tree.git("checkout", "main");
        tree.write("src/a.c", "int beacon(void) { return 2; } // unsaved\n");
        tree.write("data.bin", "\0new");
        site.workspace.write("q/lib.c", "int outside(void) { return 0; } // beacon\n");
        site.workspace.index(List.of(
                Source.of("p", tree.top()).with(new GitOptions(List.of("dev", "stable/*", "v*"), null, Map.of())),
                Source.of("q", site.workspace.file("q"))));
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    private static List<String> files(String address) {
        return site.json(address)
                .get("files")
                .valueStream()
                .map(RevisionPagesTest::written)
                .sorted()
                .toList();
    }

    private static String written(JsonNode found) {
        return found.get("path").asString()
                + found.path("revs")
                        .valueStream()
                        .map(name -> " " + name.asString())
                        .collect(Collectors.joining());
    }

    private static List<String> search(String query) {
        return files("/api/search?q=" + Urls.encode(query));
    }

    @Test
    void aQueryChoosesItsRevisions() {
        assertThat(search("beacon")).containsExactly("p/same.c", "p/src/a.c", "q/lib.c");
        assertThat(search("beacon rev:main")).containsExactly("p/same.c", "p/src/a.c");
        assertThat(search("beacon rev:dev"))
                .containsExactly("p/only.c dev", "p/same.c dev", "p/src/a.c dev")
                .isEqualTo(files("/api/search?q=beacon&r=dev"))
                .isEqualTo(search("beacon branch:"
                        + tree.git("rev-parse", "--short=8", "dev").strip()));
        assertThat(search("beacon rev:* -rev:v*"))
                .containsExactly(
                        "p/only.c dev",
                        "p/same.c main dev stable/1",
                        "p/src/a.c dev",
                        "p/src/a.c main",
                        "p/src/a.c stable/1",
                        "q/lib.c");
        assertThat(search("(only AND rev:dev) OR same")).containsExactly("p/only.c dev", "p/same.c main");
        assertThat(search("same -rev:/^(v|main|gone)/ -rev:gone")).containsExactly("p/same.c dev stable/1");
        assertThat(search("hist:leak (rev:dev OR rev:main)")).containsExactly("p/only.c dev", "p/src/a.c dev");
        assertThat(search("hist:leak")).isEmpty();
    }

    @Test
    void anUnknownNameSaysWhichThereAre() {
        assertThat(site.error("/api/search?q=a+rev:gone", 400))
                .contains("rev:gone", "choose from main, dev, stable/1, v1");
        assertThat(site.error("/api/outline?path=p/same.c&r=gone", 404)).contains("gone", "choose from main, dev");
        assertThat(site.error("/api/outline?path=q/lib.c&r=dev", 404)).contains("only a git repository");
    }

    @Test
    void aCursorVisitsEveryVersionOnce() {
        List<String> visited = new ArrayList<>();
        for (String cursor = ""; cursor != null; ) {
            JsonNode page = site.json("/api/search?q=beacon+rev:*&limit=1&symbols=true&cursor=" + cursor);
            visited.add(written(page.get("files").get(0)));
            cursor = page.get("next").isNull() ? null : page.get("next").asString();
        }
        assertThat(visited).hasSize(6).containsExactlyInAnyOrderElementsOf(search("beacon rev:*"));
    }

    @Test
    void aSymbolIsReadAtItsProjectsRevisionAndTheOthersAtTheirDefaults() {
        JsonNode symbol =
                site.json("/api/xref?at=p/src/a.c:2:28&r=dev").get("symbols").get(0);
        assertThat(written(symbol.get("definitions").get(0))).isEqualTo("q/lib.c");
        assertThat(written(symbol.get("references").get(0))).isEqualTo("p/src/a.c dev");
        assertThat(site.json("/api/xref?r=dev&id=" + symbol.get("id").asString())
                        .get("symbols")
                        .get(0))
                .isEqualTo(symbol);

        JsonNode page =
                site.json("/api/xref?name=beacon&r=dev&limit=1").get("symbols").get(0);
        JsonNode next = site.json("/api/xref?name=beacon&r=dev&cursor="
                + page.get("next").get("references").asString());
        assertThat(written(next.get("symbols").get(0).get("references").get(0))).isEqualTo("p/same.c dev");
        assertThat(site.json("/api/outline?path=p/src/a.c&r=dev")
                        .get("symbols")
                        .get(1)
                        .get("line")
                        .asInt())
                .isEqualTo(2);
        assertThat(site.get("/raw/p/src/a.c?r=stable/1").body()).asString(UTF_8).contains("return 1");
        assertThat(site.get("/download/p/data.bin?r=dev").body())
                .asString(UTF_8)
                .isEqualTo("\0old");
        assertThat(site.get("/raw/p/src/a.c?r=main").body()).asString(UTF_8).contains("unsaved");
    }

    @Test
    void aCommitsIdGivesTheCommittedTextOfAFileThatHasChangedSince() {
        assertThat(site.get("/raw/p/src/a.c?r=" + first).body()).asString(UTF_8).contains("return 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/xref/p/?r=dev",
                "/xref/p/src/a.c?r=dev",
                "/more/p/only.c?q=beacon&r=dev",
                "/symbol?name=beacon&r=dev",
                "/search?q=beacon&r=dev",
                "/diagram/calls?name=beacon&r=dev"
            })
    void everyLinkKeepsTheReaderOnTheBranch(String address) {
        Document page = site.page(address);
        assertThat(page.select("form[role=search] input[name=r]").val()).isEqualTo("dev");
        assertThat(page.select(".age").text()).startsWith("p at dev was indexed");
        page.select(".switcher").remove();
        String permanent = tree.git("rev-parse", "dev").strip();
        assertThat(page.select("main a[href]").eachAttr("href"))
                .filteredOn(link -> link.matches("(\\?|/(xref|raw|download|more|history|symbol|search|diagram)).*"))
                .filteredOn(link -> !link.startsWith("/xref/q/") && !link.endsWith("?r=" + permanent))
                .isNotEmpty()
                .allMatch(link -> link.matches("[^#]*[?&]r=dev([&#].*)?"));
    }

    @Test
    void aLinkIntoAnotherProjectLeavesTheBranch() {
        assertThat(Site.header(site.get("/xref/p/only.c?1:25&r=dev"), "Location"))
                .isEqualTo("/xref/p/src/a.c?r=dev#2");
        assertThat(Site.header(site.get("/xref/p/src/a.c?2:28&r=dev"), "Location"))
                .isEqualTo("/xref/q/lib.c#1");
    }

    @Test
    void resultsLeadToTheRevisionThatHoldsThemAndShowTheirCommits() {
        assertThat(site.page("/search?q=return+rev:*+path:a.c")
                        .select(".row a.number")
                        .eachAttr("href"))
                .containsExactly("/xref/p/src/a.c#1", "/xref/p/src/a.c?r=dev#2", "/xref/p/src/a.c?r=stable/1#1");
        Document page = site.page("/search?q=hist:leak+rev:dev+path:only");
        assertThat(page.select(".revs").text()).isEqualTo("dev");
        assertThat(page.select(".matched-commits .message").html())
                .isEqualTo("Mend the &lt;b&gt;<mark>leak</mark>&lt;/b&gt;");
        assertThat(page.select(".matched-commits .id").attr("href"))
                .isEqualTo("/commit/p?r=" + tree.git("rev-parse", "dev").strip());
    }

    @Test
    void theSwitcherListsAFewRevisionsAndSuggestsAll() {
        Document page = site.page("/more/p/same.c?q=same&r=dev");
        assertThat(page.select(".switcher summary").text()).isEqualTo("dev");
        assertThat(page.select(".switcher a").eachAttr("href"))
                .hasSize(11)
                .startsWith("/more/p/same.c?q=same", "/more/p/same.c?q=same&r=dev", "/more/p/same.c?q=same&r=v12");
        assertThat(page.select(".switcher option")).hasSize(14);
        assertThat(page.select(".switcher input[name=q]").val()).isEqualTo("same");
        assertThat(site.page("/symbol?at=p/only.c:1:25&r=dev")
                        .select(".switcher a")
                        .attr("href"))
                .startsWith("/symbol?id=");
        assertThat(site.page("/xref/q/lib.c").select(".switcher")).isEmpty();
    }

    @Test
    void anAddressTakesAnotherRevisionInPlaceOfItsOwn() {
        assertThat(Urls.at("/a?r=x#3", "y z")).isEqualTo("/a?r=y%20z#3");
        assertThat(Urls.at("/a?r=x&from=2", null)).isEqualTo("/a?from=2");
        assertThat(Urls.with("/a?cursor=1&r=x&q=r", "r", "y")).isEqualTo("/a?cursor=1&q=r&r=y");
    }
}
