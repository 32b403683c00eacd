package dev.sextant.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sextant.model.Lapse;
import dev.sextant.testing.Seeds;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the grammars make of bad input. */
class GrammarsTest {
    private static final int ROUNDS = Integer.getInteger("rounds", 300);

    private static Outline outline(String language, String code) {
        return Languages.byId(language).outline(code.getBytes(UTF_8));
    }

    private static List<String> definitions(String language, String code) {
        Claims claims = new Claims(Languages.byId(language), code.getBytes(UTF_8));
        return IntStream.range(0, claims.syntax().outline().size())
                .filter(i -> !claims.syntax().outline().kind(i).isLocal())
                .mapToObj(i -> claims.name(i) + ": " + claims.definition(i))
                .toList();
    }

    @Test
    void everyGrammarHasAFixture() {
        assertThat(Languages.all())
                .filteredOn(language -> Grammars.of(language.id()) != null)
                .hasSameElementsAs(
                        Fixture.ofGrammars().stream().map(Fixture::language).toList());
    }

    @Test
    void anOpenBracketHidesNoLaterDefinition() {
        assertThat(definitions(
                        "kotlin",
                        "class Box {\n  fun area() {\n    use((([a)\n  }\n  fun grow() {}\n}\nfun after() {}\n"))
                .containsExactly("Box: class", "area: method in Box", "grow: method in Box", "after: function");
        assertThat(definitions("rust", "fn first() {\n    use_it((([a)\n}\n// fn remark() {}\npub fn after() {}\n"))
                .containsExactly("first: function", "after: function");
    }

    @Test
    void aFileThatIsCutShortKeepsItsStart() {
        assertThat(definitions("ruby", "class Box\n  def area\n    use("))
                .containsExactly("Box: class", "area: method in Box");
        assertThat(definitions("java", "public class Box {\n  int side;\n  void grow() {}\n  void cut() { use("))
                .contains("Box: class", "side: member in Box", "grow: method in Box");
    }

    @Test
    void aFunctionalInterfaceIsAnInterface() {
        assertThat(definitions("kotlin", "fun interface Task {\n  fun run(): Int\n}\n"))
                .contains("Task: interface");
    }

    @Test
    void eachLimitDropsAFileToTheTextTier() {
        assertThat(outline("python", "a = 1\n".repeat(Lapse.MOST_BYTES / 6 + 1)).lapse())
                .isEqualTo(Lapse.HUGE);
        assertThat(outline("javascript", "var a=1;".repeat(1000)).lapse()).isEqualTo(Lapse.MINIFIED);
        assertThat(outline("javascript", nested(Lapse.DEEPEST)).lapse()).isEqualTo(Lapse.DEEP);
        assertThat(outline("javascript", nested(Lapse.DEEPEST - 10)).size()).isOne();
    }

    private static String nested(int depth) {
        return "var a = " + "[\n".repeat(depth) + "]\n".repeat(depth);
    }

    /** Kotlin's scanner aborts when its stack of open strings is full. */
    @Test
    void aCrashCostsOneFile() {
        assertThat(outline("kotlin", "val a = " + "\"${\n".repeat(1100)).lapse())
                .isEqualTo(Lapse.CRASH);
        assertThat(definitions("kotlin", "val a = 1")).containsExactly("a: variable");
    }

    /** Swift's scanner reads to the end of the file from each comment that is never closed. */
    @Test
    void aParseThatTakesTooLongIsEnded() {
        assertThat(outline("swift", "/*\n".repeat(69_000)).lapse()).isEqualTo(Lapse.SLOW);
        assertThat(definitions("swift", "let a = 1")).containsExactly("a: variable");
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource(Seeds.FEW)
    void whatIsFoundInDamagedTextIsWellFormed(long seed) {
        Random random = new Random(seed);
        List<Fixture> fixtures = Fixture.ofGrammars();
        for (int round = 0; round < ROUNDS; round++) {
            Fixture fixture = fixtures.get(random.nextInt(fixtures.size()));
            byte[] text = fixture.text();
            for (int change = random.nextInt(6); change > 0; change--) {
                int length = random.nextInt(20);
                System.arraycopy(
                        text, random.nextInt(text.length - length), text, random.nextInt(text.length - length), length);
                text[random.nextInt(text.length)] = (byte) random.nextInt();
            }
            RobustnessTest.check(fixture.language(), Arrays.copyOf(text, random.nextInt(text.length + 1)));
        }
    }
}
