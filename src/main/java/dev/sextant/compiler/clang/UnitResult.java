package dev.sextant.compiler.clang;

import dev.sextant.model.FactKey;
import dev.sextant.model.Sha256;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What came of one unit. A unit with errors still has facts; one that was not {@link Outcome#PARSED} has none.
 *
 * @param inputs every file that it read: its own, and its headers, the system's too
 * @param facts all of its fact sets; a file may have several
 * @param newFacts the bytes, in {@link dev.sextant.model.FactFormat}, of those that no earlier result of this run had
 * @param problem its first error; null only if it has none
 */
public record UnitResult(
        Unit unit,
        Outcome outcome,
        List<Input> inputs,
        List<FactKey> facts,
        Map<FactKey, byte[]> newFacts,
        int errors,
        @Nullable Problem problem) {

    public enum Outcome {
        PARSED,
        /** The file is missing, or libclang would not start on it. */
        REFUSED,
        CRASHED,
        TIMED_OUT
    }

    /**
     * A file that a unit read.
     *
     * @param location absolute, with symbolic links resolved
     * @param path as in {@link FactKey}; null for a file under no root, such as a system header
     * @param content the digest of the bytes that clang read
     */
    public record Input(Path location, @Nullable String path, Sha256 content) {}

    /**
     * An error, for people to read.
     *
     * @param message as a compiler prints it: {@code db/table.cc:3:10: 'zlib.h' file not found}
     * @param cure what most likely mends it, as a sentence
     */
    public record Problem(String message, String cure) {}

    static UnitResult failed(Unit unit, Outcome outcome, Problem problem) {
        return new UnitResult(unit, outcome, List.of(), List.of(), Map.of(), 1, problem);
    }
}
