package dev.sextant.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the commands that only read. */
final class ReadOptions {
    @Option(names = "--json", description = "Print the answer as the HTTP API gives it.")
    private boolean json;

    @Option(names = "--server", paramLabel = "URL", description = "Ask a running server, not the data folder.")
    private @Nullable String server;

    @Mixin
    private final DataOptions data = new DataOptions();

    boolean json() {
        return json;
    }

    Answers open(Shell shell) {
        return server == null ? new LocalAnswers(data.open(shell), data.folder(shell)) : new RemoteAnswers(server);
    }
}
