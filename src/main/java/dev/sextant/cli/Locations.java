package dev.sextant.cli;

import dev.sextant.model.Failure;
import dev.sextant.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Reads where a source is, and what its project is called. */
final class Locations {
    private Locations() {}

    /** Reads {@code FOLDER} or {@code NAME=FOLDER}. A folder that has an equals sign in its name is taken whole. */
    static Source parse(String argument, Shell shell) {
        int equals = argument.indexOf('=');
        boolean named =
                equals > 0 && argument.lastIndexOf('/', equals) < 0 && !Files.isDirectory(shell.resolve(argument));
        String location = named ? argument.substring(equals + 1) : argument;
        if (location.isEmpty()) {
            throw Failure.badInput("'" + argument + "' names no folder; write FOLDER or NAME=FOLDER");
        }
        Path folder = folder(location, shell.folder(), shell);
        return Source.of(named ? argument.substring(0, equals) : nameOf(folder), folder);
    }

    static Path folder(String location, Path base, Shell shell) {
        Path folder = shell.resolve(base, location);
        if (!Files.exists(folder) && location.matches("(?s)([a-z+]+://|[\\w.-]+@[\\w.-]+:).*")) {
            // Not repeated, as a URL may hold a password.
            throw Failure.badInput("this version indexes folders, not URLs; clone the repository and name its folder");
        }
        return folder;
    }

    static String nameOf(Path folder) {
        String name = Objects.toString(folder.getFileName(), "");
        return name.endsWith(".git") ? name.substring(0, name.length() - ".git".length()) : name;
    }

    static boolean isSameFolder(Source first, Source second) {
        try {
            return Files.isSameFile(first.folder(), second.folder());
        } catch (IOException e) {
            return false;
        }
    }
}
