package dev.sextant.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Files that are rendered, hostile or huge, and the styles of links. */
class OddFilesBrowserTest extends BrowserSiteTest {
    private static final String MARKUP = "\"'><img id=planted src=x onerror=console.log(1)>&amp;";
    private static final String DRAWING = """
            <svg xmlns="http://www.w3.org/2000/svg" width="40" height="20" onload="console.log('onload ran')">
              <script>console.log("script ran")</script>
              <rect width="40" height="20" style="fill: teal"/>
            </svg>
            """;

    private void assertDrawn(Locator image, int width) {
        assertThat(image).hasJSProperty("naturalWidth", width);
    }

    @Test
    void markdownIsRenderedUnlessALineOrItsSourceIsAskedFor() {
        workspace.write(
                "p/guide.md", "# Guide\n\n" + "Words.\n\n".repeat(80) + "## Later\n\n" + "More.\n\n".repeat(80));
        workspace.index();

        for (Page reader : List.of(page, newPage(new Browser.NewContextOptions().setJavaScriptEnabled(false)))) {
            reader.navigate(site.url("/xref/p/guide.md"));
            assertThat(reader.locator(".source")).isHidden();
            reader.locator("#outline a:text-is('Later')").click();
            assertThat(reader.locator(".preview h2")).isInViewport();

            reader.locator(".to-source").click();
            assertThat(reader).hasURL(site.url("/xref/p/guide.md?plain=true"));
            assertThat(reader.locator(".source")).containsText("## Later");

            reader.navigate(site.url("/xref/p/guide.md#163"));
            assertThat(reader.locator("[id='163']")).isInViewport();
            assertThat(reader.locator(".preview")).isHidden();
            reader.locator(".to-preview").click();
            assertThat(reader.locator(".preview h1")).isVisible();
        }
        page.locator("#outline a:text-is('Later')").click();
        assertThat(page.locator("#outline [aria-current]")).hasText("Later");
        assertAccessible(page);
    }

    @Test
    void imagesAreDrawnAndADrawingRunsNothing() throws IOException {
        workspace.write("p/art.svg", DRAWING);
        ImageIO.write(
                new BufferedImage(7, 5, BufferedImage.TYPE_INT_RGB),
                "png",
                workspace.file("p/dot.png").toFile());
        workspace.index();

        open("/xref/p/dot.png");
        assertDrawn(page.locator(".picture img"), 7);
        assertAccessible(page);
        open("/xref/p/art.svg");
        assertDrawn(page.locator(".picture img"), 40);

        // Opened by itself, it is only saved.
        Assertions.assertThat(page.waitForDownload(
                                () -> page.evaluate("location = document.querySelector('.picture img').src"))
                        .path())
                .hasContent(Files.readString(workspace.file("p/art.svg")));
    }

    @Test
    void aHostileRepositoryStaysTextAndLoadsNothingForeign() {
        String folder = "p/d" + MARKUP + "#?%";
        String path = folder + "/f" + MARKUP + "&pin=x#%.c";
        workspace.write(
                path,
                "/* %s */\nint needle(char *s /* %s */) {\n  return needle(\"%s\");\n}\n"
                        .formatted(MARKUP, MARKUP, MARKUP.substring(1)));
        workspace.write(folder + "/art.svg", DRAWING).write(folder + "/README.md", """
                # Title `%s`
                <script>console.log(1)</script><p id="panel" class="desk" style="color: red" onclick="x()">hello</p>
                <form action="/"><input name="q"></form><link rel="stylesheet" href="https://site.invalid/a.css">

                [a](javascript:console.log(1)) ![far](https://site.invalid/x.png) ![near](art.svg)
                """.formatted(MARKUP));
        workspace.index();
        List<String> requests = new ArrayList<>();
        page.onRequest(request -> requests.add(request.url()));

        open("/xref/p/");
        page.locator("#files summary").click();
        page.locator("#files a:text-is('README.md')").click();
        assertDrawn(page.locator(".preview img"), 40);
        assertThat(page.locator("#outline a")).containsText(MARKUP);
        assertThat(page.locator("#planted, .preview :is(form, link, script, [style], [class])"))
                .hasCount(0);
        assertAccessible(page);

        open(Urls.file(path));
        page.locator(".source [data-link=definition]").hover();
        assertThat(page.locator("#hover .about p")).hasText(MARKUP);
        page.locator("#hover [name=references]").click();
        page.locator("#panel [data-line='3'] .text").click();
        assertThat(page.locator(".source .on")).hasId("3");
        page.reload();
        assertThat(page.locator("#panel .row.on")).hasAttribute("data-path", path);
        assertThat(page.locator("#planted")).hasCount(0);

        open(Urls.with(Urls.file(path), "pin", MARKUP));
        assertThat(page.locator("#pins mark")).hasText(MARKUP);
        Assertions.assertThat(requests).isNotEmpty().allMatch(url -> url.startsWith(site.url("/")));
    }

    /** A tab stays alive because it lays out only the lines in view, so that is what is checked. */
    @Test
    void aHugeFileAndAHugeLineAreLaidOutOnlyAsFarAsTheyAreSeen() {
        workspace.write("p/tall.c", "int n;\nvoid f(void) {\n" + "  n++;\n".repeat(199_997) + "}\n");
        workspace.write("p/wide.c", "int n; void f(void) { " + "n++; ".repeat(200_000) + "}\nint last;\n");
        workspace.index();

        open("/xref/p/tall.c#199990");
        // Not Playwright's assertions: one that does not hold at once may describe the whole page.
        page.waitForFunction("() => document.querySelector('#stuck').textContent.trim() === 'void f(void) {'");
        page.evaluate("document.getElementById('199995').nextElementSibling.click()");
        page.waitForFunction("() => document.querySelector('#lit').textContent.includes('1 of 199998')");
        page.waitForFunction("""
                () => [...document.querySelectorAll('.source pre > :first-child')]
                  .filter(line => line.checkVisibility({contentVisibilityAuto: true})).length < 10""");

        open("/xref/p/wide.c");
        assertThat(page.locator(".source small")).containsText("see Raw");
        page.locator(".source a:text-is('last')").click();
        assertThat(page.locator("#panel h1")).hasText("last");
    }

    @Test
    void everyLineIsEquallyHigh() {
        workspace.write(
                "p/a.c",
                "int a; // 说明 🧭 \u202e ẞ̸̢̛͓ \f \u2028 \u0085\nint b;\rint c;\n" + "x".repeat(30_000) + "\nint d;\n");
        workspace.index();

        open("/xref/p/a.c");
        Assertions.assertThat(page.evaluate("[1, 2, 3, 4].map(line => document.getElementById(line).offsetTop)"))
                .isEqualTo(List.of(0, 20, 40, 60));
    }

    @Test
    void theFourStylesOfLinkDifferByMoreThanColour() {
        workspace.write("p/a.cc", """
                struct A { void go(); }; struct B { void go(); };
                template <class T> void run(T it) { it.go(); }
                void spare() { run(A()); run(B()); }
                """);
        workspace.compile("p", "", "a.cc").index();

        open("/xref/p/a.cc");
        Assertions.assertThat(List.of("definition", "references", "several", "unreferenced"))
                .map(style -> page.locator("[data-link=" + style + "]").first().evaluate("""
                        link => ["font-weight", "font-style", "text-decoration-line"]
                          .map(it => getComputedStyle(link).getPropertyValue(it)).join()"""))
                .doesNotHaveDuplicates();
        page.locator(".legend summary").click();
        assertAccessible(page);
        for (String address : List.of("/symbol?name=go", "/calls?name=run", "/more/p/a.cc?refs=go")) {
            page.setViewportSize(360, 640);
            open(address);
            Assertions.assertThat(page.evaluate("document.documentElement.scrollWidth"))
                    .isEqualTo(360);
            assertAccessible(page);
        }
    }
}
