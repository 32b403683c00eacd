package dev.sextant.benchmark;

import com.microsoft.playwright.Page;
import dev.sextant.testing.Chromium;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Types the tree's own names into Chromium, a key at a time, and times each key until its answer is painted. */
final class BrowserBenchmark {
    private static final int NAMES = 12;
    private static final int WARM_UP_NAMES = 30;
    private static final int DRAWN_FROM = 2000;

    /** Brisk typing, and too brisk for the counts, which wait for a pause. */
    private static final int BETWEEN_KEYS_MILLISECONDS = 80;

    /**
     * Makes {@code painted} the milliseconds from the next key until the frame after an element that matches has come.
     * A message that a frame's callback posts arrives once that frame has been drawn.
     */
    private static final String WATCH = """
            selector => {
              const before = document.querySelector(selector);
              window.painted = new Promise(done => addEventListener("keydown", key => {
                const observer = new MutationObserver(() => {
                  if (document.querySelector(selector) === before) return;
                  observer.disconnect();
                  requestAnimationFrame(() => {
                    const {port1, port2} = new MessageChannel();
                    port1.onmessage = () => done(performance.now() - key.timeStamp);
                    port2.postMessage(null);
                  });
                });
                observer.observe(document.body, {childList: true, subtree: true});
                setTimeout(() => done(Infinity), 30000);
              }, {once: true, capture: true}));
            }""";

    private final Server server;
    private final Page page;

    private BrowserBenchmark(Server server, Page page) {
        this.server = server;
        this.page = page;
    }

    static void run(Bench bench, List<String> commonestFirst, long seed) throws Exception {
        List<String> names = new ArrayList<>(commonestFirst.subList(0, Math.min(DRAWN_FROM, commonestFirst.size())));
        Collections.shuffle(names, new Random(seed));
        // The server is warmed with other names than are timed.
        List<String> timed = names.stream().limit(NAMES).toList();
        List<String> others = names.stream().skip(NAMES).limit(WARM_UP_NAMES).toList();
        try (Server server = bench.serve("--no-compiler");
                Chromium chromium = new Chromium()) {
            BrowserBenchmark benchmark =
                    new BrowserBenchmark(server, chromium.browser().newPage());
            benchmark.answers(others);
            System.out.printf("%-32s %6s %9s %9s %9s%n", "", "keys", "median ms", "95% ms", "worst ms");
            benchmark.answers(timed).forEach(Times::print);
            benchmark.typing("key to painted results", timed, "/", "main").print();
            benchmark
                    .typing("key to painted places", timed, "t", "dialog .places")
                    .print();
        }
        printScripts();
    }

    private record Times(String title, List<Double> milliseconds) {
        void print() {
            List<Double> sorted = milliseconds.stream().sorted().toList();
            System.out.printf(
                    "%-32s %6d %9.1f %9.1f %9.1f%n",
                    title,
                    sorted.size(),
                    sorted.get(sorted.size() / 2),
                    sorted.get(sorted.size() * 95 / 100),
                    sorted.getLast());
        }
    }

    private List<Times> answers(List<String> names) throws IOException {
        List<String> abbreviations = names.stream()
                .map(name -> name.charAt(0)
                        + name.substring(1).toLowerCase(Locale.ROOT).replaceAll("[aeiou_]", ""))
                .toList();
        return List.of(
                answers("server: results", "/part/results?q=", names),
                answers("server: completions of names", "/part/completions?q=", names),
                answers("server: completions of paths", "/part/completions?q=path:", names),
                answers("server: places", "/part/places?q=", names),
                answers("server: places, abbreviated", "/part/places?q=", abbreviations));
    }

    private Times answers(String title, String route, List<String> names) throws IOException {
        List<Double> times = new ArrayList<>();
        for (String name : names) {
            for (int typed = 2; typed <= name.length(); typed++) {
                times.add(1e3 * server.time(route + name.substring(0, typed)));
            }
        }
        return new Times(title, times);
    }

    /** One letter is not searched for, so the times start with the second. */
    private Times typing(String title, List<String> names, String opener, String answer) {
        List<Double> times = new ArrayList<>();
        for (String name : names) {
            page.navigate(server.resolve("/help").toString());
            page.keyboard().press(opener);
            page.keyboard().type(name.substring(0, 1));
            for (int at = 1; at < name.length(); at++) {
                page.waitForTimeout(BETWEEN_KEYS_MILLISECONDS);
                page.evaluate(WATCH, answer);
                page.keyboard().type(name.substring(at, at + 1));
                times.add(((Number) page.evaluate("painted")).doubleValue());
            }
        }
        return new Times(title, times);
    }

    private static void printScripts() throws IOException {
        Path resources = Path.of(System.getProperty("sextant.launcher")).resolveSibling("src/main/resources");
        List<Path> scripts = Bench.filesIn(resources).stream()
                .filter(file -> file.toString().endsWith(".js"))
                .toList();
        System.out.printf(
                "%nscripts      %6.1f KB in %d modules, of all pages together, as written%n%n",
                scripts.stream().mapToLong(file -> file.toFile().length()).sum() / 1e3, scripts.size());
    }
}
