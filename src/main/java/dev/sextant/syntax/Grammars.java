package dev.sextant.syntax;

import dev.sextant.syntax.treesitter.Dialect;
import dev.sextant.syntax.treesitter.Workers;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table of the languages that tree-sitter parses. */
final class Grammars {
    private static final Workers WORKERS = new Workers(Path.of(System.getProperty("java.io.tmpdir")));
    private static final boolean BARE_MEMBERS = true;

    private Grammars() {}

    /** The analyser of a language: its grammar's if it has one, else the fallback. Nothing is loaded yet. */
    static Analyser over(String languageId, Analyser fallback) {
        Grammar grammar = of(languageId);
        return grammar == null ? fallback : new GrammarAnalyser(grammar, WORKERS, fallback);
    }

    static @Nullable Grammar of(String languageId) {
        return switch (languageId) {
            case "java" -> row(1, "java", ". ::", "this", BARE_MEMBERS);
            case "kotlin" -> row(1, "kotlin", ". ::", "this", BARE_MEMBERS);
            case "scala" -> row(1, "scala", ".", "this", BARE_MEMBERS);
            case "csharp" -> row(1, "c-sharp", ". ->", "this", BARE_MEMBERS);
            case "swift" -> row(1, "swift", ".", "self Self", BARE_MEMBERS);
            case "ruby" -> row(1, "ruby", ". ::", "self", BARE_MEMBERS);
            case "go" -> row(1, "go", ".", "", !BARE_MEMBERS);
            case "rust" -> row(1, "rust", ". ::", "self Self", !BARE_MEMBERS);
            case "python" -> row(1, "python", ".", "self cls", !BARE_MEMBERS);
            case "php" -> row(1, "php", "-> :: ::$", "this self static", !BARE_MEMBERS);
            case "lua" -> row(1, "lua", ". :", "self", !BARE_MEMBERS);
            case "shell" -> row(1, "bash", "", "", !BARE_MEMBERS);
            case "javascript" -> script(1, new Dialect("javascript", List.of("javascript", "ecmascript", "jsx")), null);
            case "typescript" ->
                script(
                        1,
                        new Dialect("typescript", List.of("typescript", "ecmascript")),
                        new Dialect("tsx", List.of("typescript", "ecmascript", "jsx")));
            default -> null;
        };
    }

    private static Grammar row(int version, String grammar, String accessors, String selves, boolean bareMembers) {
        return new Grammar(version, Dialect.of(grammar), null, words(accessors), words(selves), bareMembers);
    }

    private static Grammar script(int version, Dialect dialect, @Nullable Dialect withMarkup) {
        return new Grammar(version, dialect, withMarkup, words(". .#"), words("this"), !BARE_MEMBERS);
    }

    private static List<String> words(String list) {
        return list.isEmpty() ? List.of() : List.of(list.split(" "));
    }
}
