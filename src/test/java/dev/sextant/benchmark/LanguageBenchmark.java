package dev.sextant.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.source.Text;
import dev.sextant.syntax.Language;
import dev.sextant.syntax.Languages;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** How fast one core outlines each language of a tree, from text in memory. */
final class LanguageBenchmark {
    private static final int SAMPLE_BYTES = 12_000_000;
    private static final int LEAST_BYTES = 100_000;
    private static final int LARGEST_FILE = 1_000_000;
    private static final Duration WARM_UP = Duration.ofSeconds(2);

    private LanguageBenchmark() {}

    static void run(Path tree, long seed) throws Exception {
        List<Path> files = new ArrayList<>(Bench.filesIn(tree));
        Collections.shuffle(files, new Random(seed));
        Map<String, List<Path>> byLanguage = files.stream()
                .filter(file -> file.toFile().length() <= LARGEST_FILE)
                .collect(Collectors.groupingBy(
                        file -> Languages.forPath(file.toString()).id(), TreeMap::new, Collectors.toList()));
        System.out.printf("%-20s %9s %9s%n", "outline of", "sample MB", "MB/s");
        for (Map.Entry<String, List<Path>> group : byLanguage.entrySet()) {
            Language language = Languages.byId(group.getKey());
            if (language.hasSyntax()) {
                time(language, group.getValue());
            }
        }
        System.out.println();
    }

    private static void time(Language language, List<Path> files) throws Exception {
        List<byte[]> texts = new ArrayList<>();
        long bytes = 0;
        for (Iterator<Path> rest = files.iterator(); rest.hasNext() && bytes < SAMPLE_BYTES; ) {
            texts.add(Text.decode(Files.readAllBytes(rest.next()), UTF_8).bytes());
            bytes += texts.getLast().length;
        }
        if (bytes >= LEAST_BYTES) {
            for (double spent = 0; spent < WARM_UP.toSeconds(); ) {
                spent += pass(language, texts);
            }
            double seconds = Bench.median(3, () -> pass(language, texts));
            System.out.printf("%-20s %9.1f %9.1f%n", language.title(), bytes / 1e6, bytes / 1e6 / seconds);
        }
    }

    private static double pass(Language language, List<byte[]> texts) {
        long start = System.nanoTime();
        texts.forEach(language::outline);
        return (System.nanoTime() - start) / 1e9;
    }
}
