package dev.sextant.source;

import dev.sextant.model.Failure;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a source's settings say of its build.
 *
 * @param compileCommands an absolute path; null to look in the usual places
 * @param external folders outside the source, by name, whose headers join the project when a unit includes them
 */
public record Build(@Nullable String compileCommands, Map<String, String> external) {
    public static final Build DEFAULT = new Build(null, Map.of());

    private static final String DATABASE = "compile_commands.json";

    public Build {
        for (String name : external.keySet()) {
            if (!Source.isSegment(name)) {
                throw Failure.badInput(
                        "'" + name + "' cannot name an external folder; use a name with no slash or control character");
            }
        }
    }

    /** The compilation database: the one that is named, whether or not it exists, else one that is found. */
    public Optional<Path> database(Path source) {
        if (compileCommands != null) {
            Path named = Path.of(compileCommands);
            return Optional.of(Files.isDirectory(named) ? named.resolve(DATABASE) : named);
        }
        return Stream.of(source, source.resolve("build"))
                .map(folder -> folder.resolve(DATABASE))
                .filter(Files::isRegularFile)
                .findFirst();
    }
}
