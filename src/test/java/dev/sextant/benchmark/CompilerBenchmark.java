package dev.sextant.benchmark;

import dev.sextant.compiler.clang.CompilationDatabase;
import dev.sextant.compiler.clang.Libclang;
import dev.sextant.compiler.clang.Unit;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import tools.jackson.databind.JsonNode;

/** The compiler tier, beside {@code clang -fsyntax-only} over the same units. The tree's text must be indexed. */
record CompilerBenchmark(Bench bench, Path database) {
    private static final int SITES = 1000;
    private static final int NAMES_TRIED = 300;
    private static final int WARM_UPS = 100;

    private record Used(String name, String id, int references) {}

    void run(List<String> names) throws Exception {
        List<Unit> units = CompilationDatabase.read(database, bench.tree).units();
        double clang = syntaxOnly(units);
        long textSize = bench.dataSize();
        double text = bench.index("--no-compiler"); // starting and finding the text unchanged is no part of the tier
        double facts = bench.index("--compile-commands", database.toString(), bench.tree.toString()) - text;
        double again = bench.index();
        System.out.printf("clang -fsyntax-only %.1f s over %d units%n", clang, units.size());
        System.out.printf("compiler tier  %7.1f s   %.3f of clang%n", facts, facts / clang);
        System.out.printf("unchanged      %7.1f s%n", again);
        System.out.printf("facts          %7.1f MB%n", (bench.dataSize() - textSize) / 1e6);
        try (Server server = bench.serve()) {
            references(server, mostUsed(server, names));
        }
    }

    /** With the flags that Sextant keeps, and the clang that belongs to its libclang: the database runs nothing. */
    private static double syntaxOnly(List<Unit> units) throws Exception {
        Path beside = Libclang.find().library().resolveSibling("../bin/clang");
        String clang = Files.isExecutable(beside) ? beside.toString() : "clang";
        List<Callable<Integer>> runs = new ArrayList<>();
        for (Unit unit : units) {
            ProcessBuilder command = new ProcessBuilder(clang, "-fsyntax-only", "-w")
                    .directory(unit.directory().toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD);
            command.command().addAll(unit.flags());
            command.command().add(unit.file().toString());
            runs.add(() -> command.start().waitFor());
        }
        long start = System.nanoTime();
        int failed = 0;
        try (ExecutorService cores =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors())) {
            for (Future<Integer> status : cores.invokeAll(runs)) {
                failed += status.get() == 0 ? 0 : 1;
            }
        }
        if (failed > 0) {
            System.out.printf("clang reports errors in %d units%n", failed);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    /** Of the tree's common names, the first with a full page of references or, failing that, the one with most. */
    private static Used mostUsed(Server server, List<String> names) throws IOException {
        Used most = new Used("", "", 0);
        for (String name : names.subList(0, Math.min(NAMES_TRIED, names.size()))) {
            for (JsonNode symbol : symbolsNamed(server, name)) {
                int references = symbol.at("/totals/references").asInt(0);
                if (symbol.get("precision").asString().equals("compiler") && references > most.references()) {
                    most = new Used(name, symbol.get("id").asString(), references);
                }
            }
            if (most.references() >= SITES) {
                break;
            }
        }
        if (most.references() == 0) {
            throw new IOException("the compiler saw no use of the tree's common names");
        }
        return most;
    }

    private static Iterable<JsonNode> symbolsNamed(Server server, String name) throws IOException {
        try {
            return server.json("/api/xref?limit=1&name=" + name).path("symbols");
        } catch (FileNotFoundException e) {
            return List.of();
        }
    }

    private void references(Server server, Used symbol) throws Exception {
        String route = "/api/xref?limit=" + SITES + "&id=" + Server.encode(symbol.id());
        double scan = Bench.median(3, () -> bench.ripgrep(List.of("-Fw", symbol.name())));
        for (String asked : List.of(route + "&section=definitions,declarations,references", route)) {
            Bench.median(WARM_UPS, () -> server.time(asked));
            double time = Bench.median(9, () -> server.time(asked));
            System.out.printf(
                    "references     %7.1f ms  %.3f of ripgrep's %.0f ms, for %d of the %d sites of %s%s%n",
                    time * 1e3,
                    time / scan,
                    scan * 1e3,
                    Math.min(SITES, symbol.references()),
                    symbol.references(),
                    symbol.name(),
                    asked.equals(route) ? ", with its textual matches" : "");
        }
    }
}
