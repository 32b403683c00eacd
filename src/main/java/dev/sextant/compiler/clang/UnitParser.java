package dev.sextant.compiler.clang;

import dev.sextant.compiler.clang.TranslationUnit.Diagnostic;
import dev.sextant.compiler.clang.UnitResult.Outcome;
import dev.sextant.compiler.clang.UnitResult.Problem;
import dev.sextant.model.FactFormat;
import dev.sextant.model.FactKey;
import dev.sextant.model.Sha256;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Parses a worker's units, one after another. Each result holds the bytes of at least the sets that no earlier one had. */
final class UnitParser {
    private record View(String path, Sha256 content, long fingerprint) {}

    private static final int BLANKED_TRIES = 2;

    private final SourceFiles files;
    private final ClangArguments arguments;

    /** The sets that came of a file, when an earlier unit saw it in the same way. */
    private final Map<View, List<FactKey>> made = new HashMap<>();

    /** By dialect. */
    private final Map<List<String>, KnownBodies> bodies = new HashMap<>();

    UnitParser(Wire.Setup setup, Function<String, Charset> encodings) {
        this.files = new SourceFiles(setup.roots(), encodings);
        this.arguments = new ClangArguments(setup.resources(), setup.roots());
    }

    UnitResult parse(Unit unit) {
        if (!Files.isRegularFile(unit.file())) {
            return UnitResult.failed(
                    unit,
                    Outcome.REFUSED,
                    new Problem(
                            unit.file() + " is missing",
                            "Build the project if it generates this file; else make compile_commands.json again."));
        }
        List<String> essential = ClangArguments.essential(unit.flags());
        Problem rejected = new Problem(
                "libclang does not accept all of: "
                        + String.join(
                                " ",
                                unit.flags().stream()
                                        .filter(flag -> !essential.contains(flag))
                                        .toList()),
                "Install a newer libclang. Until then the file is parsed without these flags.");
        return parse(unit, unit.flags(), List.of())
                .or(() -> parse(unit, essential, List.of(rejected)))
                .orElseGet(() -> UnitResult.failed(
                        unit,
                        Outcome.REFUSED,
                        new Problem("libclang would not start on " + unit.file(), "Check that the file can be read.")));
    }

    private Optional<UnitResult> parse(Unit unit, List<String> flags, List<Problem> earlier) {
        KnownBodies known = flags.contains("-xc")
                ? bodies.computeIfAbsent(KnownBodies.dialect(flags), _ -> new KnownBodies())
                : null;
        Attempt attempt = new Attempt(unit, flags, earlier, known);
        UnitResult result = null;
        for (int i = 0; i < BLANKED_TRIES && known != null && result == null && attempt.worthBlanking; i++) {
            Map<Path, BlankedHeader> blanked = known.blanked();
            result = blanked.isEmpty() ? null : attempt.parse(blanked);
        }
        return Optional.ofNullable(result != null ? result : attempt.parse(Map.of()));
    }

    /** One unit with one choice of flags. */
    private final class Attempt {
        private final Unit unit;
        private final List<String> flags;
        private final List<Problem> earlier;
        private final @Nullable KnownBodies known;
        private boolean worthBlanking = true;

        Attempt(Unit unit, List<String> flags, List<Problem> earlier, @Nullable KnownBodies known) {
            this.unit = unit;
            this.flags = flags;
            this.earlier = earlier;
            this.known = known;
        }

        /** Null if libclang rejects the flags, or if the blanks may have changed the result. */
        @Nullable
        UnitResult parse(Map<Path, BlankedHeader> blanked) {
            List<String> words = new ArrayList<>(blanked.isEmpty() ? List.of() : BlankedHeader.flags());
            words.addAll(arguments.of(unit, flags));
            worthBlanking = false;
            files.begin(unit);
            return TranslationUnit.parse(words, files::getsFacts, known != null, KnownBodies.contents(blanked))
                    .map(parsed -> {
                        try (parsed) {
                            return read(parsed, blanked);
                        }
                    })
                    .orElse(null);
        }

        private @Nullable UnitResult read(TranslationUnit parsed, Map<Path, BlankedHeader> blanked) {
            List<Diagnostic> errors = parsed.errors();
            if (!errors.isEmpty() && !blanked.isEmpty()) {
                return null; // an error may change how any body parses
            }
            files.read(parsed, blanked);
            Entities entities = new Entities(files, parsed.events().size());
            Mentions mentions = Mentions.gather(parsed, files, entities);
            if (known == null || !errors.isEmpty()) {
                mentions.addChildren(parsed);
                return result(unit, parsed, entities, errors, earlier);
            }
            Meanings meanings = new Meanings(parsed, flags, files, entities);
            List<KnownBodies.Misfit> misfits = blanked.isEmpty() ? List.of() : known.restore(parsed, files, meanings);
            if (!misfits.isEmpty()) {
                worthBlanking = known.forget(misfits);
                return null;
            }
            mentions.addChildren(parsed);
            UnitResult result = result(unit, parsed, entities, errors, earlier);
            known.learn(SourceRoots.real(unit.file()), parsed, files, entities, meanings);
            return result;
        }
    }

    private UnitResult result(
            Unit unit, TranslationUnit parsed, Entities entities, List<Diagnostic> errors, List<Problem> earlier) {
        Set<FactKey> keys = new LinkedHashSet<>();
        Map<FactKey, byte[]> encoded = new HashMap<>();
        for (SourceFile file : files.all()) {
            keys.addAll(made.computeIfAbsent(
                    new View(file.path, file.text.digest(), file.fingerprint()),
                    _ -> FileFacts.written(parsed, files, entities, file).stream()
                            .map(draft -> encode(draft, encoded))
                            .toList()));
            FileFacts.instantiated(file).ifPresent(draft -> keys.add(encode(draft, encoded)));
        }

        List<Problem> problems = new ArrayList<>(earlier);
        errors.stream().limit(1).map(this::problem).forEach(problems::add);
        return new UnitResult(
                unit,
                Outcome.PARSED,
                files.inputs(),
                List.copyOf(keys),
                encoded,
                earlier.size() + errors.size(),
                problems.isEmpty() ? null : problems.getFirst());
    }

    private static FactKey encode(Draft draft, Map<FactKey, byte[]> encoded) {
        byte[] bytes = FactFormat.encode(draft.finish());
        FactKey key = new FactKey(draft.file().path, draft.file().text.digest(), Sha256.of(bytes));
        encoded.put(key, bytes);
        return key;
    }

    private Problem problem(Diagnostic error) {
        String message = error.message();
        String cure;
        if (message.endsWith("file not found") || message.contains("file not found with")) {
            cure = "Build the project once if it generates this header; else install the package that has it.";
        } else if (message.contains("byte order mark detected")) {
            cure = "Save that file as UTF-8: clang reads no UTF-16 or UTF-32.";
        } else if (files.place(error.position()) == null) {
            cure = "The flags or the system's headers may be too new for this libclang; install a newer one.";
        } else {
            cure = "Check that the file compiles and that compile_commands.json is up to date;"
                    + " if so, the code may use an extension that clang lacks.";
        }
        return new Problem(files.describe(error.position()) + message, cure);
    }
}
