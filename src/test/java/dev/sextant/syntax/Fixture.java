package dev.sextant.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Source text with its answers. A line of markers says something of the names in the last line of code above it, and is
 * taken out before the text is analysed. {@code ^} points at a name, and {@code <-} at the first column.
 */
record Fixture(String name, String code, List<Marker> markers) {
    /** What is claimed of the name at a byte offset of the code. */
    record Marker(int offset, String claim) {}

    private static final Path FOLDER = Path.of("src/test/resources/dev/sextant/syntax");
    private static final Pattern LINE_OF_MARKERS = Pattern.compile("// *(\\^|<-) .*");
    private static final Pattern MARKER = Pattern.compile("(\\^|<-) ([^^]+)");

    /** Those of C and its relatives. */
    static List<Fixture> all() {
        return in(FOLDER);
    }

    /** Those of the languages that have a grammar. */
    static List<Fixture> ofGrammars() {
        return in(FOLDER.resolve("grammars"));
    }

    private static List<Fixture> in(Path folder) {
        try (Stream<Path> files = Files.list(folder).filter(Files::isRegularFile)) {
            List<Fixture> fixtures = new ArrayList<>();
            for (Path file : files.sorted().toList()) {
                fixtures.add(parse(file.getFileName().toString(), Files.readAllLines(file)));
            }
            return fixtures;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Fixture parse(String name, List<String> lines) {
        StringBuilder code = new StringBuilder();
        List<Marker> markers = new ArrayList<>();
        int lineStart = 0;
        for (String line : lines) {
            if (!LINE_OF_MARKERS.matcher(line).matches()) {
                lineStart = code.length();
                code.append(line).append('\n');
                continue;
            }
            for (Matcher marker = MARKER.matcher(line); marker.find(); ) {
                int column = marker.group(1).equals("^") ? marker.start() : 0;
                int offset = code.substring(0, lineStart + column).getBytes(UTF_8).length;
                markers.add(new Marker(offset, marker.group(2).strip()));
            }
        }
        return new Fixture(name, code.toString(), markers);
    }

    Language language() {
        return Languages.forPath(name);
    }

    byte[] text() {
        return code.getBytes(UTF_8);
    }

    @Override
    public String toString() {
        return name;
    }
}
