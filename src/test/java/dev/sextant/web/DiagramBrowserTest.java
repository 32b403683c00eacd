package dev.sextant.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class DiagramBrowserTest extends BrowserSiteTest {
    /** Names the boxes whose text spills over their edge, or which lie on another box. */
    private static final String MISDRAWN = """
            () => {
              const boxes = [...document.querySelectorAll(".box")];
              const edges = (box, part) => box.querySelector(part).getBoundingClientRect();
              const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
              return boxes
                .filter(box => [".name", ".detail"].some(text => edges(box, text).right > edges(box, ".label rect").right)
                  || boxes.some(other => other !== box && meet(edges(box, ".body"), edges(other, ".body"))))
                .map(box => box.textContent).join();
            }""";

    @Test
    void aHierarchyIsWalkedWithoutJavaScript() {
        workspace.write("demo/a.cc", """
                struct Shape {};
                struct Box : Shape {};
                struct Crate : Box {};
                struct Ball : Shape {};
                """).compile("demo", "", "a.cc").index();
        Page plain = newPage(new Browser.NewContextOptions().setJavaScriptEnabled(false));

        plain.navigate(site.url("/symbol?name=Crate"));
        plain.getByText("Hierarchy").click();
        assertThat(plain.locator(".box")).hasCount(3);
        plain.getByLabel("Centre on Shape").click();
        assertThat(plain.locator("h1")).hasText("Hierarchy of Shape");
        assertThat(plain.locator(".box")).hasCount(4);

        page.navigate(plain.url());
        assertAccessible(page);
        plain.locator(".name:text-is('Ball')").click();
        assertThat(plain).hasURL(site.url("/xref/demo/a.cc#4"));
    }

    @Test
    void callsUnfoldAndFoldAndEachStateHasAnAddress() {
        StringBuilder code = new StringBuilder("int leaf(void) { return 0; }\nint hub(void) { return leaf(); }\n");
        for (int i = 0; i < 30; i++) {
            code.append("int caller_%d(void) { return hub(); }\n".formatted(i));
        }
        workspace.write("demo/a.c", code.toString()).index();

        open("/symbol?name=leaf");
        page.getByText("Call diagram").click();
        assertThat(page.locator(".box")).hasCount(2);
        assertThat(page.locator(".unfold text")).hasText("+30");
        page.locator(".unfold").press("Enter");
        assertThat(page.locator(".box")).hasCount(22);
        page.locator(".unfold").click();
        assertThat(page.locator(".box")).hasCount(32);

        page.reload();
        assertThat(page.locator(".box:target .name")).hasText("hub");
        assertThat(page.locator(".box:target")).isInViewport();
        Assertions.assertThat(page.evaluate(MISDRAWN)).isEqualTo("");
        page.getByText("The 31 lines as a list").click();
        assertThat(page.locator(".spelt li").first()).hasText("hub calls leaf demo/a.c:2");
        assertAccessible(page);

        page.locator(".fold").click();
        assertThat(page.locator(".box")).hasCount(2);
        page.goBack();
        assertThat(page.locator(".box")).hasCount(32);
    }

    @Test
    void markupInFileNamesStaysText() {
        String header = "<img src=x onerror=alert(1)>&amp;#?%.h";
        String includer = "]]><script>alert(2)<script>" + "a long name ".repeat(8) + ".c";
        workspace.write("demo/" + header, "\n");
        workspace.write("demo/" + includer, "#include \"" + header + "\"\n#include \"</title></svg><b>.h\"\n");
        workspace.index();
        page.onDialog(dialog -> complaints.add(dialog.message()));
        page.setViewportSize(380, 700);

        open(Urls.file("demo/" + includer));
        page.locator("a[href^='/diagram/includes']").click();
        assertThat(page.locator(".box")).hasCount(3);
        assertThat(page.locator(".outside .name")).hasText("</title></svg><b>.h");
        assertThat(page.locator("main img, main script")).hasCount(0);
        Assertions.assertThat(page.evaluate(MISDRAWN)).isEqualTo("");
        Assertions.assertThat(page.evaluate("document.documentElement.scrollWidth"))
                .isEqualTo(380);
        assertAccessible(page);

        page.getByLabel("Centre on demo/" + header).click();
        assertThat(page.locator(".centre .name")).hasText(header);
        assertThat(page.locator(".centre .name")).isInViewport();
        page.locator(".centre .label").click();
        assertThat(page.locator("h1")).containsText(header);
    }
}
