package dev.sextant.compiler.clang;

import dev.sextant.model.Failure;
import dev.sextant.model.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;

/**
 * The units of a {@code compile_commands.json}.
 *
 * @param units in the file's order. A file that is listed twice is two units only if its allowed flags differ.
 * @param otherLanguages how many entries were left out, being assembly or the like
 * @param buildFolder the folder that holds the database, unless that is the project or above it. It is where generated
 *     headers are, and so a likely external root. What the entries say is not trusted to choose a root.
 */
public record CompilationDatabase(List<Unit> units, int otherLanguages, Optional<Path> buildFolder) {
    /** @param command a line of shell; empty if there are arguments */
    private record Entry(int line, Path directory, Path file, String command, List<String> arguments) {}

    /**
     * Reads a database, remapping its paths to the project if it was made elsewhere.
     *
     * @throws Failure if it is malformed, naming the line, or if most of its files are missing
     */
    public static CompilationDatabase read(Path database, Path projectRoot) {
        Path project = SourceRoots.real(projectRoot);
        Path folder = SourceRoots.real(database).resolve("..").normalize();
        List<Entry> entries = entries(database, folder);
        Relocation relocation = Relocation.infer(
                entries.stream().map(Entry::file).toList(),
                entries.stream().map(Entry::directory).toList(),
                project,
                folder);

        Map<Sha256, Unit> units = new LinkedHashMap<>();
        Map<String, String> sharedFlags = new HashMap<>();
        int otherLanguages = 0;
        for (Entry entry : entries) {
            Optional<List<String>> allowed = flags(database, entry, relocation);
            if (allowed.isEmpty()) {
                otherLanguages++;
                continue;
            }
            List<String> flags = allowed.get().stream()
                    .map(flag -> sharedFlags.computeIfAbsent(flag, first -> first))
                    .toList();
            Path file = relocation.apply(entry.file);
            Path directory = relocation.apply(entry.directory);
            String identity = file + "\0" + directory + "\0" + String.join("\0", flags) + "\0";
            Sha256 digest = Sha256.of(identity.replace(project + "/", "\0/").replace(project + "\0", "\0\0"));
            units.putIfAbsent(digest, new Unit(file, directory, flags, digest));
        }

        long missing = units.values().stream()
                .filter(unit -> !Files.exists(unit.file()))
                .count();
        if (missing > 1 && missing * 2 > units.size()) {
            throw Failure.badInput(database + ": " + missing + " of " + units.size()
                    + " files are missing; was it made for another tree? Make it again from " + project);
        }
        return new CompilationDatabase(
                List.copyOf(units.values()),
                otherLanguages,
                project.startsWith(folder) ? Optional.empty() : Optional.of(folder));
    }

    private static Optional<List<String>> flags(Path database, Entry entry, Relocation relocation) {
        try {
            return CompilerFlags.allowed(
                    entry.arguments.isEmpty() ? ShellWords.split(entry.command) : entry.arguments,
                    entry.file,
                    path -> relocation.apply(Relocation.resolve(entry.directory, path)));
        } catch (IllegalArgumentException e) {
            throw malformed(database, entry.line, String.valueOf(e.getMessage()));
        }
    }

    private static List<Entry> entries(Path database, Path folder) {
        if (!Files.isRegularFile(database)) {
            throw Failure.badInput(database + " is not a file; have the build write a compile_commands.json");
        }
        try (InputStream in = Files.newInputStream(database);
                JsonParser json = new JsonFactory().createParser(ObjectReadContext.empty(), in)) {
            try {
                return entries(json, folder);
            } catch (IllegalArgumentException e) {
                throw malformed(database, json.currentTokenLocation().getLineNr(), String.valueOf(e.getMessage()));
            } catch (JacksonException e) {
                TokenStreamLocation place = e.getLocation() != null ? e.getLocation() : json.currentLocation();
                String cause = e.getOriginalMessage()
                        .replaceFirst("(?s)(\n| \\((start marker|for \\w+ starting|not recognized) ).*", "");
                throw malformed(database, place.getLineNr(), "it is not JSON: " + cause);
            }
        } catch (IOException | JacksonException e) {
            throw Failure.unavailable(database + " cannot be read: " + e.getMessage(), e);
        }
    }

    private static List<Entry> entries(JsonParser json, Path folder) {
        require(json.nextToken() == JsonToken.START_ARRAY, "a compilation database must be a JSON array");
        List<Entry> entries = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            require(json.currentToken() == JsonToken.START_OBJECT, "each entry must be an object");
            entries.add(entry(json, folder));
        }
        require(json.nextToken() == null, "there is more after the array");
        return entries;
    }

    private static Entry entry(JsonParser json, Path folder) {
        int line = json.currentTokenLocation().getLineNr();
        String directory = "";
        String file = "";
        String command = "";
        List<String> arguments = new ArrayList<>();
        while (json.nextToken() != JsonToken.END_OBJECT) {
            String name = json.currentName();
            json.nextToken();
            switch (name) {
                case "directory" -> directory = string(json, name);
                case "file" -> file = string(json, name);
                case "command" -> command = string(json, name);
                case "arguments" -> {
                    require(json.currentToken() == JsonToken.START_ARRAY, "\"arguments\" must be an array");
                    while (json.nextToken() != JsonToken.END_ARRAY) {
                        arguments.add(string(json, name));
                    }
                }
                default -> json.skipChildren();
            }
        }
        require(!file.isEmpty(), "the entry has no \"file\"");
        require(!command.isEmpty() || !arguments.isEmpty(), "the entry has neither \"command\" nor \"arguments\"");
        Path workingDirectory = Relocation.resolve(folder, directory);
        return new Entry(line, workingDirectory, Relocation.resolve(workingDirectory, file), command, arguments);
    }

    private static String string(JsonParser json, String name) {
        require(json.currentToken() == JsonToken.VALUE_STRING, "\"" + name + "\" must hold text");
        return json.getString();
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    private static Failure malformed(Path database, int line, String cause) {
        return Failure.badInput(database + ":" + Math.max(1, line) + ": " + cause + "; have the build write it again");
    }
}
