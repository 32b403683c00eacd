package dev.sextant.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of the commands that can read another revision than the default one. */
final class RevisionOption {
    @Option(names = "--rev", paramLabel = "NAME", description = "Read this indexed branch or tag.")
    private String name = "";

    @Nullable
    String name() {
        return name.isEmpty() ? null : name;
    }
}
