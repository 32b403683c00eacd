package dev.sextant.compiler.clang;

import dev.sextant.model.Sha256;
import java.nio.file.Path;
import java.util.List;

/**
 * One source file and one way to compile it.
 *
 * @param file absolute
 * @param directory where it was compiled; absolute
 * @param flags those that passed the allow-list, with absolute paths
 * @param digest of the other three, less the project's own folder: the unit's identity from run to run
 */
public record Unit(Path file, Path directory, List<String> flags, Sha256 digest) {
    public Unit {
        flags = List.copyOf(flags);
    }
}
