package dev.sextant.benchmark;

import dev.sextant.web.Urls;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLConnection;
import java.util.List;

/** The size of a file's page and the time to serve it, at the best tier that the index has for the file. */
record FilePageBenchmark(Bench bench) {
    private static final int WARM_UPS = 30;
    private static final int RUNS = 15;

    private record Reply(long bytes, double seconds) {}

    /** The paths are within the tree. */
    void run(List<String> paths) throws Exception {
        try (Server server = bench.serve()) {
            String project = server.json("/api/status").at("/projects/0/name").asString();
            System.out.printf(
                    "%n%-36s %-9s %9s %9s %9s %9s %9s%n",
                    "page", "tier", "HTML KB", "wire KB", "first ms", "warm ms", "gzip ms");
            for (String path : paths) {
                String whole = project + "/" + path;
                String route = Urls.file(whole);
                Reply first = fetch(server, route, false);
                Bench.median(WARM_UPS, () -> fetch(server, route, true).seconds());
                double plain =
                        Bench.median(RUNS, () -> fetch(server, route, false).seconds());
                double compressed =
                        Bench.median(RUNS, () -> fetch(server, route, true).seconds());
                System.out.printf(
                        "%-36s %-9s %9.0f %9.0f %9.1f %9.1f %9.1f%n",
                        path,
                        server.json("/api/outline?path=" + Server.encode(whole))
                                .get("tier")
                                .asString(),
                        first.bytes() / 1e3,
                        fetch(server, route, true).bytes() / 1e3,
                        first.seconds() * 1e3,
                        plain * 1e3,
                        compressed * 1e3);
            }
        }
    }

    /** The server compresses only what leaves its machine, so a remote reader is one behind a proxy. */
    private static Reply fetch(Server server, String route, boolean remote) throws IOException {
        URLConnection connection = server.resolve(route).toURL().openConnection();
        if (remote) {
            connection.setRequestProperty("Accept-Encoding", "gzip");
            connection.setRequestProperty("Forwarded", "for=unknown");
        }
        long start = System.nanoTime();
        try (InputStream in = connection.getInputStream()) {
            return new Reply(in.transferTo(OutputStream.nullOutputStream()), (System.nanoTime() - start) / 1e9);
        }
    }
}
