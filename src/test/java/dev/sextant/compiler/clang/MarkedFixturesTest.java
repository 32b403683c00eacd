package dev.sextant.compiler.clang;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sextant.model.FactSet;
import dev.sextant.model.Occurrence;
import dev.sextant.model.Symbol;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/**
 * A marker, {@code // ^ VERB NAME[#TAG] [implicit] [in FUNCTION]; ...}, lists all the occurrences at its column of the
 * code above. The verb is a definition's kind, {@code declares}, or a reference's role ({@code use} for none). Two markers
 * must mean the same symbol exactly if they have the same name and tag.
 */
class MarkedFixturesTest {
    static final List<String> FIXTURES = List.of("names.c", "macros.c", "classes.cpp", "templates.cpp");

    private static final Pattern MARKER = Pattern.compile("// *\\^ (.*)");
    private static final Pattern CLAIM = Pattern.compile("(\\w+) ([^ #]+)(#\\w+)?( implicit)?(?: in (\\w+))?");

    private static final Map<String, String> TEXTS = new HashMap<>();
    private static Project.Run run;

    @BeforeAll
    static void index(@TempDir Path folder) throws Exception {
        Project project = new Project(folder);
        for (String name : FIXTURES) {
            try (InputStream in = MarkedFixturesTest.class.getResourceAsStream(name)) {
                TEXTS.put(name, new String(in.readAllBytes(), UTF_8));
                project.unit(name, TEXTS.get(name));
            }
        }
        run = project.index().withoutErrors();
    }

    @ParameterizedTest
    @FieldSource("FIXTURES")
    void everyMarkerHolds(String fixture) {
        FactSet facts = run.facts(fixture);
        SoftAssertions softly = new SoftAssertions();
        Map<String, Long> idsByName = new HashMap<>();
        Map<Long, String> namesById = new HashMap<>();
        List<String> lines = TEXTS.get(fixture).lines().toList();
        int codeLine = 0;
        for (int i = 0; i < lines.size(); i++) {
            Matcher marker = MARKER.matcher(lines.get(i));
            if (!marker.matches()) {
                codeLine = i + 1;
                continue;
            }
            Map<String, Occurrence> found =
                    occurrencesAt(facts, codeLine, lines.get(i).indexOf('^') + 1);
            String where = fixture + ":" + (i + 1);
            for (String text : marker.group(1).split("; ", -1)) {
                Matcher claim = CLAIM.matcher(text);
                assertThat(claim.matches()).as(where + " is a marker").isTrue();
                String wanted = text.replaceFirst("#\\w+", "").replaceFirst(" in \\w+$", "");
                softly.assertThat(List.copyOf(found.keySet())).as(where).contains(wanted);
                Occurrence occurrence = found.remove(wanted);
                if (occurrence != null) {
                    String name = claim.group(2) + claim.group(3);
                    softly.assertThat(idsByName.computeIfAbsent(name, _ -> occurrence.symbol()))
                            .as(where)
                            .isEqualTo(occurrence.symbol());
                    softly.assertThat(namesById.computeIfAbsent(occurrence.symbol(), _ -> name))
                            .as(where)
                            .isEqualTo(name);
                    if (claim.group(5) != null) {
                        softly.assertThat(facts.symbol(occurrence.scope()).map(Symbol::name))
                                .as(where)
                                .contains(claim.group(5));
                    }
                }
            }
            softly.assertThat(found.keySet()).as(where + " has more").isEmpty();
        }
        softly.assertThat(idsByName).isNotEmpty();
        softly.assertAll();
    }

    private static Map<String, Occurrence> occurrencesAt(FactSet facts, int line, int column) {
        Map<String, Occurrence> found = new HashMap<>();
        for (Occurrence occurrence : facts.occurrences()) {
            if (occurrence.line() == line && occurrence.column() == column) {
                Symbol symbol = facts.symbol(occurrence.symbol()).orElseThrow();
                String verb = switch (occurrence.form()) {
                    case DEFINITION -> symbol.kind().label();
                    case DECLARATION -> "declares";
                    case REFERENCE ->
                        occurrence.role().name().toLowerCase(Locale.ROOT).replace("none", "use");
                };
                String text = verb + " " + symbol.qualifiedName() + (occurrence.implicit() ? " implicit" : "");
                found.put(found.containsKey(text) ? text + " again" : text, occurrence);
            }
        }
        return found;
    }
}
