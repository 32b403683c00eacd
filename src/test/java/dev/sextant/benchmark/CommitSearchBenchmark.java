package dev.sextant.benchmark;

import dev.sextant.query.QueryParser;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Times {@code hist:} beside {@code git log --grep}, on a repository that a server has indexed. */
final class CommitSearchBenchmark {
    private static final int WORDS = 6;
    private static final int WARM_UPS = 10;

    private CommitSearchBenchmark() {}

    static void run(Bench bench, Server server, String repository, Supplier<String> words) throws Exception {
        // Other words than the timed ones. A word's start stands for a common word.
        for (int round = 0; round < WARM_UPS; round++) {
            server.time(route(words.get(), "&limit=all&lines=all"));
            server.time(route(words.get().substring(0, 3), "&limit=all&lines=all"));
        }
        List<String> timed = new ArrayList<>(Stream.generate(words).limit(WORDS).toList());
        timed.add(words.get().substring(0, 3));
        System.out.printf("%-12s %9s %9s %9s %9s %9s%n", "hist:", "commits", "by git", "first ms", "all ms", "git ms");
        DoubleSummaryStatistics firstGains = new DoubleSummaryStatistics();
        DoubleSummaryStatistics allGains = new DoubleSummaryStatistics();
        for (String word : timed) {
            List<String> grep =
                    List.of("git", "-C", repository, "log", "--oneline", "--fixed-strings", "--grep=" + word);
            double git = Bench.median(3, () -> bench.time(grep));
            long theirs = bench.linesPrinted();
            double first = Bench.median(5, () -> server.time(route(word, "")));
            double all = Bench.median(5, () -> server.time(route(word, "&limit=all&lines=all")));
            long ours = server.json(route(word, "&limit=all&lines=all")).findValues("id").stream()
                    .distinct()
                    .count();
            System.out.printf(
                    "%-12s %9d %9d %9.1f %9.1f %9.1f%n", word, ours, theirs, first * 1e3, all * 1e3, git * 1e3);
            firstGains.accept(git / first);
            allGains.accept(git / all);
        }
        System.out.printf(
                "first page   %6.1f to %.1f times as fast as git log --grep%n",
                firstGains.getMin(), firstGains.getMax());
        System.out.printf("all commits  %6.1f to %.1f times as fast%n%n", allGains.getMin(), allGains.getMax());
    }

    private static String route(String word, String more) {
        return "/api/search?q=" + Server.encode("hist:" + QueryParser.quote(word)) + more;
    }
}
