package dev.sextant.compiler.clang;

import dev.sextant.compiler.clang.TranslationUnit.Diagnostic;
import dev.sextant.compiler.clang.UnitResult.Outcome;
import dev.sextant.compiler.clang.UnitResult.Problem;
import dev.sextant.model.FactFormat;
import dev.sextant.model.FactKey;
import dev.sextant.model.Sha256;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Parses a worker's units, one after another. Each result holds the bytes of at least the sets that no earlier one had. */
final class UnitParser {
    private record View(String path, Sha256 content, long fingerprint) {}

    private final SourceFiles files;
    private final ClangArguments arguments;

    /** The sets that came of a file, when an earlier unit saw it in the same way. */
    private final Map<View, List<FactKey>> made = new HashMap<>();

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
        files.begin(unit);
        return TranslationUnit.parse(arguments.of(unit, flags), files::getsFacts)
                .map(parsed -> {
                    try (parsed) {
                        return result(unit, parsed, earlier);
                    }
                });
    }

    private UnitResult result(Unit unit, TranslationUnit parsed, List<Problem> earlier) {
        files.read(parsed);
        Entities entities = new Entities(files, parsed.events().size());
        Mentions.gather(parsed, files, entities);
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

        List<Diagnostic> errors = parsed.errors();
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
