package dev.sextant.syntax.treesitter;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.sextant.source.Reasons;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Loads the native libraries that the jars carry. What it throws says, for a user, why one does not load and the cure. */
final class Libraries {
    private static final String FOLDER = System.getProperty("java.io.tmpdir");
    private static final String CURE = "; name another folder with -Djava.io.tmpdir in SEXTANT_JAVA_OPTS";

    private static @Nullable SymbolLookup core;

    private Libraries() {}

    /** The core that the build compiled, else the one from tree-sitter's jar, which is not optimised. */
    static SymbolLookup core() {
        if (core == null) {
            URL optimised = Libraries.class.getResource("/optimised/" + fileName("tree-sitter"));
            core = optimised != null ? load(optimised) : bundled("tree-sitter");
        }
        return core;
    }

    static SymbolLookup bundled(String name) {
        URL library = Libraries.class.getResource("/lib/" + fileName(name));
        if (library == null) {
            throw new IllegalStateException("it has no libraries for " + System.getProperty("os.name") + " on "
                    + System.getProperty("os.arch"));
        }
        return load(library);
    }

    private static String fileName(String name) {
        String system = System.getProperty("os.name");
        String processor = System.getProperty("os.arch").replace("amd64", "x86_64");
        if (system.startsWith("Mac")) {
            return processor + "-macos-" + name + ".dylib";
        }
        return processor + (system.startsWith("Windows") ? "-windows-" + name + ".dll" : "-linux-gnu-" + name + ".so");
    }

    private static SymbolLookup load(URL library) {
        try (InputStream bytes = library.openStream()) {
            Path folder = Files.createTempDirectory("sextant-grammar");
            Path copy = folder.resolve(fileName("library"));
            try {
                Files.copy(bytes, copy, REPLACE_EXISTING);
                return SymbolLookup.libraryLookup(copy, Arena.global());
            } finally {
                var _ = copy.toFile().delete() && folder.toFile().delete(); // Windows keeps a loaded library
            }
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "its libraries cannot be unpacked in " + FOLDER + " (" + Reasons.of(e) + ")" + CURE, e);
        } catch (IllegalArgumentException e) {
            throw new IllegalStateException(
                    "its libraries cannot be run from " + FOLDER + ", or the system has no glibc" + CURE, e);
        }
    }
}
