package dev.sextant.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.model.FactSet;
import dev.sextant.source.Text;
import dev.sextant.store.Compilation;
import dev.sextant.store.Revision;
import dev.sextant.store.Snapshot;
import dev.sextant.store.Store;
import dev.sextant.store.lucene.LuceneStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Java's compiler tier, beside one run of {@code javac} over the same files. The tree's text must be indexed. */
record JavacBenchmark(Bench bench, String classPath, long seed) {
    private static final int EXAMPLES = 15;

    /** Held, since a logger that is collected forgets its level. */
    private static final Logger LUCENE_LOG = Logger.getLogger("org.apache.lucene");

    /** A comment, a literal, a number, or in its one group a word. */
    private static final Pattern TOKEN = Pattern.compile(
            "//[^\n]*+|/\\*(?s:.*?)\\*/|\"\"\"(?:[^\\\\\"]++|\\\\(?s:.)|\"(?!\"\"))*+\"\"\"|\"(?:[^\\\\\"\n]++|\\\\.)*+\""
                    + "|'(?:[^\\\\'\n]|\\\\.)*+'|\\d[\\w.]*+"
                    + "|(\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+)");

    private static final Set<String> CONTEXTUAL_KEYWORDS =
            Set.of("var", "yield", "record", "sealed", "non", "permits", "when");

    void run() throws Exception {
        List<Path> files = Bench.filesIn(bench.tree).stream()
                .filter(file -> file.toString().endsWith(".java"))
                .toList();
        Path list = Files.write(
                Path.of(bench.scratch("sources")),
                files.stream().map(file -> '"' + file.toString() + '"').toList());
        Path classes = Files.createDirectory(Path.of(bench.scratch("classes")));
        String javac = Path.of(System.getProperty("java.home"), "bin", "javac").toString();
        double theirs = bench.time(
                List.of(javac, "-proc:none", "-nowarn", "-cp", classPath, "-d", classes.toString(), "@" + list));
        double ours = classPath.isEmpty() || Files.exists(bench.tree.resolve("pom.xml"))
                ? bench.index(bench.tree.toString())
                : bench.index("--class-path", classPath, bench.tree.toString());
        double again = bench.index();
        int made = Bench.filesIn(classes).size();
        System.out.printf("javac          %7.1f s   %d classes from %d files%n", theirs, made, files.size());
        System.out.printf("compiler tier  %7.1f s   %.3f of javac%n", ours, ours / theirs);
        System.out.printf("unchanged      %7.1f s%n", again);
        if (made == 0) {
            System.out.println("javac stopped at errors, so its time says little; give it --class-path");
        }
        Map<String, FactSet> facts = facts();
        resolvedNames(files, facts);
        new CallSites(bench.tree, classes, facts).compare(seed);
    }

    private Map<String, FactSet> facts() {
        LUCENE_LOG.setLevel(Level.SEVERE); // it announces its use of the Vector API, or the lack
        try (Store store = new LuceneStore(Path.of(bench.scratch("data")));
                Snapshot snapshot = store.snapshot(Revision::isDefault)) {
            return IntStream.range(0, snapshot.size())
                    .mapToObj(snapshot::file)
                    .filter(snapshot.facts()::has)
                    .collect(Collectors.toMap(
                            file -> file.entry().path().replace(Compilation.EXTERNAL, ""),
                            file -> snapshot.facts().of(file).facts()));
        }
    }

    /** Counts the words of code with a lexer of its own, leaving out keywords. */
    private void resolvedNames(List<Path> files, Map<String, FactSet> facts) throws IOException {
        long names = 0;
        Map<String, Integer> missed = new HashMap<>();
        Map<String, String> examples = new HashMap<>();
        for (Path file : files) {
            String path = bench.tree.relativize(file).toString();
            Set<List<Integer>> places = Stream.ofNullable(facts.get(path))
                    .flatMap(set -> set.occurrences().stream())
                    .map(it -> List.of(it.line(), it.column()))
                    .collect(Collectors.toSet());
            String text =
                    new String(Text.decode(Files.readAllBytes(file), UTF_8).bytes(), UTF_8);
            int line = 1;
            int lineStart = 0;
            for (Matcher token = TOKEN.matcher(text); token.find(); ) {
                String word = token.group(1);
                if (word == null || SourceVersion.isKeyword(word) || CONTEXTUAL_KEYWORDS.contains(word)) {
                    continue;
                }
                for (int end; (end = text.indexOf('\n', lineStart, token.start())) >= 0; line++) {
                    lineStart = end + 1;
                }
                names++;
                int column = text.substring(lineStart, token.start()).getBytes(UTF_8).length + 1;
                if (!places.contains(List.of(line, column))) {
                    missed.merge(word, 1, Integer::sum);
                    examples.put(word, path + ":" + line);
                }
            }
        }
        int lost = missed.values().stream().mapToInt(Integer::intValue).sum();
        System.out.printf(
                "names          %7.3f %%   resolved, of %d; %d are not%n", 100.0 - 100.0 * lost / names, names, lost);
        missed.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(EXAMPLES)
                .forEach(it -> System.out.printf(
                        "  %5d %s, as at %s%n", it.getValue(), it.getKey(), examples.get(it.getKey())));
    }
}
