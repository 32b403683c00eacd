package dev.sextant.cli;

import dev.sextant.source.Source;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the commands that index are told about sources. */
final class SourceOptions {
    @Parameters(
            paramLabel = "SOURCE",
            arity = "0..*",
            description = "A folder, or NAME=FOLDER. Default: the sources that the data folder remembers,"
                    + " else the current folder.")
    private List<String> arguments = List.of();

    @Option(names = "--no-compiler", description = "Use the text and syntax tiers only, for this run.")
    private boolean noCompiler;

    /** The sources named in the command. Each must be there. */
    List<Source> named(Shell shell) {
        List<Source> named = arguments.stream()
                .map(argument -> Locations.parse(argument, shell))
                .toList();
        named.forEach(SourceChoice::requireFolder);
        return named;
    }

    boolean usesCompiler() {
        return !noCompiler;
    }
}
