package dev.sextant.cli;

import dev.sextant.model.Failure;
import dev.sextant.source.Build;
import dev.sextant.source.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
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

    @Option(
            names = "--compile-commands",
            paramLabel = "FILE",
            description = "The compilation database of the sources named. Default: compile_commands.json at a"
                    + " source's top or in its build/.")
    private @Nullable String compileCommands;

    @Option(names = "--no-compiler", description = "Use the text and syntax tiers only, for this run.")
    private boolean noCompiler;

    /** The sources named in the command. Each must be there. */
    List<Source> named(Shell shell) {
        List<Source> named = arguments.stream()
                .map(argument -> Locations.parse(argument, shell))
                .toList();
        named.forEach(SourceChoice::requireFolder);
        if (compileCommands == null) {
            return named;
        }
        if (named.isEmpty()) {
            throw Failure.badInput("--compile-commands applies to the sources named with it; name one, as in"
                    + " `sextant index . --compile-commands " + compileCommands + "`");
        }
        Path database = shell.resolve(compileCommands);
        if (!Files.exists(database)) {
            throw Failure.notFound("cannot read the compilation database " + database + ": no such file");
        }
        return named.stream()
                .map(source -> source.with(new Build(database.toString(), Map.of())))
                .toList();
    }

    boolean usesCompiler() {
        return !noCompiler;
    }
}
