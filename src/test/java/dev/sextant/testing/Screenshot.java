package dev.sextant.testing;

import com.microsoft.playwright.Page;
import java.nio.file.Path;

/** Run by {@code scripts/screenshot}, with the address of a file's page that has References open, and a file to write. */
public final class Screenshot {
    private Screenshot() {}

    public static void main(String[] arguments) {
        try (Chromium chromium = new Chromium()) {
            Page page = chromium.browser().newPage();
            page.setDefaultTimeout(120_000);
            page.setViewportSize(1440, 900);
            page.navigate(arguments[0]);
            page.locator("[data-path]:visible").first().waitFor();
            page.screenshot(new Page.ScreenshotOptions().setPath(Path.of(arguments[1])));
        }
    }
}
