package dev.sextant.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the list in the manual equal to the table of languages. */
class LanguagesPageTest {
    private static final Path PAGE = Path.of("docs/languages.md");
    private static final String HEAD = """
            | language | `lang:` | files | tier | definitions by | notes |
            | --- | --- | --- | --- | --- | --- |
            """;

    @Test
    void theListIsThatOfTheTable() throws IOException {
        String page = Files.readString(PAGE);
        String current = page.substring(0, page.indexOf(HEAD))
                + HEAD
                + Languages.all().stream()
                        .sorted(Comparator.comparing(Language::title, String.CASE_INSENSITIVE_ORDER))
                        .map(LanguagesPageTest::row)
                        .collect(Collectors.joining());
        if (Boolean.getBoolean("rewrite")) {
            Files.writeString(PAGE, current);
        }
        assertThat(Files.readString(PAGE))
                .as("to bring it up to date, run scripts/test -Dtest=LanguagesPageTest -Drewrite=true")
                .isEqualTo(current);
    }

    private static String row(Language language) {
        String files = Stream.of(Languages.filesOf(language).split(" ", -1))
                .map(it -> it.startsWith("/") ? it.substring(1) : it.startsWith("!") ? "#" + it : "." + it)
                .collect(Collectors.joining(" "));
        String notes =
                language.ignoresCase() ? "any case" : language.hasSyntax() && !language.holdsCode() ? "data" : "";
        return "| %s | `%s` | `%s` | %s | %s | %s |\n"
                .formatted(
                        language.title(),
                        language.id(),
                        files,
                        language.hasSyntax() ? "syntax" : "text",
                        definitionsBy(language.analyser()),
                        notes);
    }

    private static String definitionsBy(Analyser analyser) {
        return switch (analyser) {
            case WordAnalyser _ -> "";
            case CAnalyser _ -> "parser";
            case LexiconAnalyser it ->
                it.lexicon().ctagsFile().isPresent() ? "ctags" : it.lexicon().defines() ? "keywords" : "";
            default -> "grammar";
        };
    }
}
