package dev.sextant.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Times history on a repository of its own making, beside git itself. */
final class HistoryBenchmark {
    private static final int COMMITS = 100_000;
    private static final int FOLDERS = 40;
    private static final int FILES = 1000;
    private static final int LINES = 40;
    private static final int WORDS = 20_000;
    private static final int WARM_UPS = 40;
    private static final int TIMED_FILES = 15;

    private final Bench bench;
    private final Random random;
    private final String repository;

    static void run(long seed) throws Exception {
        try (Bench bench = new Bench(Path.of(""))) {
            HistoryBenchmark benchmark = new HistoryBenchmark(bench, seed);
            benchmark.create();
            bench.index("--no-compiler", benchmark.repository);
            try (Server server = bench.serve("--no-compiler")) {
                benchmark.logs(server);
                CommitSearchBenchmark.run(bench, server, benchmark.repository, () -> benchmark.words(1));
            }
        }
    }

    private HistoryBenchmark(Bench bench, long seed) {
        this.bench = bench;
        this.random = new Random(seed);
        this.repository = bench.scratch("history");
    }

    private static String path(int file) {
        return "dir" + file % FOLDERS + "/file" + file + ".c";
    }

    private String words(int count) {
        // The square makes a few words common and most rare.
        return random.doubles(count)
                .mapToObj(drawn -> "w" + Integer.toString(36 * 36 + (int) (drawn * drawn * WORDS), 36))
                .collect(Collectors.joining(" "));
    }

    /** Each commit changes one line of one file. */
    private void create() throws IOException, InterruptedException {
        bench.time(List.of("git", "init", "--quiet", "--initial-branch=main", repository));
        Process git = new ProcessBuilder(git("fast-import", "--quiet"))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        int[][] values = new int[FILES][LINES];
        try (Writer script = git.outputWriter(UTF_8)) {
            for (int commit = 0; commit < COMMITS; commit++) {
                int file = commit < FILES ? commit : random.nextInt(FILES);
                values[file][random.nextInt(LINES)] = commit;
                script.write("commit refs/heads/main\ncommitter Author %d <author@example.org> %d +0000\n"
                        .formatted(random.nextInt(200), 1_400_000_000L + commit * 3000L));
                data(script, words(6) + "\n\n" + words(12) + "\n" + words(12) + "\n");
                script.write("M 100644 inline " + path(file) + "\n");
                data(
                        script,
                        IntStream.range(0, LINES)
                                .mapToObj(line -> "int value_" + file + "_" + line + " = " + values[file][line] + ";\n")
                                .collect(Collectors.joining()));
            }
        }
        if (git.waitFor() != 0) {
            throw new IOException("git fast-import failed");
        }
        bench.time(git("reset", "--hard", "--quiet"));
    }

    private static void data(Writer script, String ascii) throws IOException {
        script.write("data " + ascii.length() + "\n" + ascii);
    }

    private List<String> git(String... arguments) {
        List<String> command = new ArrayList<>(List.of("git", "-C", repository));
        command.addAll(List.of(arguments));
        return command;
    }

    /** Each file is asked for once, so that no answer comes from the cache, and then again. */
    private void logs(Server server) throws Exception {
        for (int file = 0; file < WARM_UPS; file++) {
            server.time("/history/history/" + path(file) + "?n=3");
        }
        double[][] seconds = new double[4][TIMED_FILES];
        for (int i = 0; i < TIMED_FILES; i++) {
            String path = path(WARM_UPS + i);
            seconds[0][i] = bench.time(git("log", "-n25", "--", path));
            seconds[1][i] = bench.time(git("log", "-n25", "--follow", "--", path));
            seconds[2][i] = server.time("/history/history/" + path);
            seconds[3][i] = server.time("/history/history/" + path);
        }
        double[] means = Arrays.stream(seconds)
                .mapToDouble(times -> Arrays.stream(times).average().orElseThrow() * 1e3)
                .toArray();
        System.out.printf("the first 25 commits of a file, among %,d (mean of %d files)%n", COMMITS, TIMED_FILES);
        System.out.printf("git log           %7.1f ms%ngit log --follow  %7.1f ms%n", means[0], means[1]);
        System.out.printf(
                "/history          %7.1f ms   %.2f of git log, %.2f of git log --follow%n",
                means[2], means[2] / means[0], means[2] / means[1]);
        System.out.printf("/history again    %7.1f ms%n%n", means[3]);
    }
}
