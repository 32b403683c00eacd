package dev.sextant.query;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.re2j.Pattern;
import dev.sextant.model.Deadline;
import dev.sextant.model.Failure;
import dev.sextant.query.Matches.Span;
import dev.sextant.testing.Seeds;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextPatternTest {
    private static final String SEEDS = Seeds.FEW;

    private static TextPattern patternOf(String query) {
        return ((Query.Text) QueryParser.parse(query).query()).pattern();
    }

    /** In the text, ¶ is a line break. */
    @ParameterizedTest
    @CsvSource(delimiterString = "→", quoteCharacter = '`', textBlock = """
            alloc_pages               → «alloc_pages» __«ALLOC_PAGES»_node alloc_page
            Timeout                   → timeout read«Timeout»Ms TIMEOUT
            "timeout"                 → «timeout» Timeout
            case:no "Time out"        → «TIME OUT» timeout
            case:yes timeout          → «timeout» Timeout
            case:no /TIME[A-Z]+/      → «timeout»
            aa                        → «aa»«aa»a
            δρόμος                    → «ΔΡΌΜΟΣ» «δρόμοσ» δρομος
            kiss                      → «\u212Aiſs» «KISS» kıss KİSS
            straße                    → «STRAẞE» strasse
            缓存                      → 清空«缓存»之后 缓 存
            ^=                        → b«^=»1¶«^=»
            word:len                  → «len» strlen len_ len2 é«len» («LEN»)¶«len»
            word:->x                  → p->x («->x») ->xy
            word:/le?n/               → «ln» «len» lens
            /k[mz]alloc\\(/           → «kmalloc(» «kzalloc(» kcalloc( KMALLOC(
            /done$/                   → «done»¶done ¶un«done»
            /^a/                      → «a»a¶«a»
            /a\\s+b/                  → a¶b «a  b»
            /a[^x]b/                  → a¶b «a😀b»
            /(?s)a.b/                 → a¶b
            /a\\n\\s*b/               → «a¶¶ b»
            /;[\\n ]}/                → «;¶}» «; }»
            /a\\/b c/                 → «a/b c»
            /[^/]+\\.c/               → x/«y.c»
            /\\w+/                    → «caf»é «x»٣
            /\\bé/                    → é x«é»
            /\\d\\s/                  → ٣ 3\u00A0«3 »
            /^$/                      → a¶«»¶b¶
            /x*/                      → «»ab¶a«x»¶«»¶
            /a|ab/                    → «a»b
            /\\Qa.b\\E+/              → «a.bb» axb
            /\\p{Han}+\\PL\\p{^Lu}/   → «缓存 a» 缓 A
            /(?P<n>a){,2}/            → aa «a{,2}»
            """)
    void marksItsMatches(String query, String marked) {
        String expected = marked.replace('¶', '\n');
        assertThat(Matches.marked(patternOf(query)::find, expected.replaceAll("[«»]", "")))
                .isEqualTo(expected);
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource(SEEDS)
    void regexesMatchEachLineAsRe2Does(long seed) {
        Samples samples = new Samples(seed);
        for (int round = 0; round < 1500; round++) {
            String regex = samples.oneOf("", "", "(?i)") + samples.regex(2);
            TextPattern pattern = Matches.regex(regex);
            Pattern twin = Pattern.compile(regex, Pattern.MULTILINE);
            for (int i = 0; i < 4; i++) {
                String text = samples.text(samples.below(200));
                assertThat(Matches.found(pattern::find, text))
                        .as("seed %d: /%s/ in “%s”", seed, regex, text)
                        .isEqualTo(Matches.expectedInLines(twin, text));
            }
        }
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource(SEEDS)
    void regexesWithALineBreakMatchTheWholeTextAsRe2Does(long seed) {
        Samples samples = new Samples(seed);
        for (int round = 0; round < 1000; round++) {
            String regex = samples.regex(1) + samples.oneOf("\\n", "\\n+", "[\\n;]", "(\\n|a)") + samples.regex(0);
            String text = samples.text(samples.below(400));
            assertThat(Matches.found(Matches.regex(regex)::find, text))
                    .as("seed %d: /%s/ in “%s”", seed, regex, text)
                    .isEqualTo(Matches.expected(Pattern.compile(regex, Pattern.MULTILINE), text));
        }
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource(SEEDS)
    void literalsAndWordsMatchAsANaiveScanDoes(long seed) {
        Samples samples = new Samples(seed);
        for (int round = 0; round < 2000; round++) {
            String literal = samples.literal(1 + samples.below(3));
            boolean anyCase = samples.below(2) == 0;
            boolean word = samples.below(2) == 0;
            String text = samples.text(samples.below(600));
            List<Span> expected = new ArrayList<>();
            for (int at = 0; at < text.length(); ) {
                int end = at + literal.length();
                boolean matches = text.regionMatches(anyCase, at, literal, 0, literal.length())
                        && !(word && (isWordAt(text, at - 1) || isWordAt(text, end)));
                if (matches) {
                    expected.add(new Span(at, end));
                }
                at = matches ? end : at + 1;
            }
            TextPattern pattern = word ? TextPattern.word(literal, anyCase) : TextPattern.literal(literal, anyCase);
            assertThat(Matches.found(pattern::find, text))
                    .as("seed %d: “%s” in “%s”, any case %b, word %b", seed, literal, text, anyCase, word)
                    .isEqualTo(expected);
        }
    }

    private static boolean isWordAt(String text, int at) {
        return at >= 0 && at < text.length() && Pattern.matches("\\w", text.substring(at, at + 1));
    }

    /** The automaton must remember the last twenty letters, so it has a million states, in either direction. */
    @ParameterizedTest
    @ValueSource(strings = {"[ab]*a[ab]{20}c", "c[ab]{20}a[ab]*"})
    void anAutomatonTooLargeToKeepStillMatchesInEveryThread(String regex) {
        Samples samples = new Samples(1);
        StringBuilder letters = new StringBuilder();
        while (letters.length() < 60_000) {
            letters.append(samples.below(500) == 0 ? "c" : samples.oneOf("a", "b"));
        }
        String text = letters.toString();
        TextPattern pattern = Matches.regex(regex);
        List<Span> expected = Matches.expected(Pattern.compile(regex), text);
        assertThat(expected).isNotEmpty();
        assertThat(IntStream.range(0, 4).parallel().mapToObj(_ -> Matches.found(pattern::find, text)))
                .containsOnly(expected);
    }

    @Test
    void aMatchIsFoundAcrossThePausesOfALongSearch() {
        for (int before = Clue.WINDOW - 8; before < Clue.WINDOW + 8; before++) {
            for (String query : List.of("needle", "/ne+dle/", "/[a-z]{6}/")) {
                String text = " ".repeat(before) + "needle" + " ".repeat(2 * Clue.WINDOW);
                assertThat(Matches.found(patternOf(query)::find, text)).containsExactly(new Span(before, before + 6));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ab", "a", "word:aa", "/a*b|a/", "/x*/", "/(a?){900}b/", "/.{900}/", "/a\\nb/", "/\\d{5}/"})
    void aLongSearchStopsAtItsDeadline(String query) {
        byte[] text = "a".repeat(1 << 20).getBytes(UTF_8);
        Deadline passed = Deadline.after(Duration.ofSeconds(-1));
        TextPattern pattern = patternOf(query);
        assertThatThrownBy(() -> pattern.find(text, 0, text.length, new Ranges(), passed))
                .isInstanceOf(Deadline.Passed.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "/[ab]/", "/a|\\nx/"})
    void aCrowdedLineKeepsItsFirstMatchesAndOtherLinesAllOfTheirs(String query) {
        int some = Thinning.MATCHES_BETWEEN_LOOKS;
        String text = "aa\n".repeat(some) + "a".repeat(3_000_000) + "\naa";
        assertThat(Matches.found(patternOf(query)::find, text))
                .hasSize(2 * some + some + 2)
                .endsWith(new Span(text.length() - 1, text.length()));
    }

    @Test
    void aNarrowedTermGivesEveryMatchOrIsRefused() {
        TextPattern narrowed = patternOf("a in:comments");
        assertThat(Matches.found(narrowed::find, "a".repeat(50_000))).hasSize(50_000);
        assertThatThrownBy(() -> Matches.found(narrowed::find, "a".repeat(2_000_001)))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("the limit on matches");
    }

    @Test
    void everyCharacterIsFoundByItsCapitalAndItsSmallLetter() {
        for (int letter = 0x80; letter < 0x20000; letter++) {
            int other = Character.isLowerCase(letter) ? Character.toUpperCase(letter) : Character.toLowerCase(letter);
            if (other != letter && letter != 'İ' && letter != 'ı') {
                TextPattern pattern = TextPattern.literal(Character.toString(other), true);
                assertThat(Matches.found(pattern::find, Character.toString(letter)))
                        .as("U+%X", letter)
                        .hasSize(1);
            }
        }
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource(SEEDS)
    void aRangeOfCharactersEndsWhereItSays(long seed) {
        Samples samples = new Samples(seed);
        for (int round = 0; round < 300; round++) {
            int first = 0x20 + samples.below(1 << (6 + samples.below(15)));
            int last = Math.min(Character.MAX_CODE_POINT, first + samples.below(1 << samples.below(21)));
            TextPattern pattern = Matches.regex("[\\x{%x}-\\x{%x}]".formatted(first, last));
            for (int probe : new int[] {first - 1, first, first + samples.below(last - first + 1), last, last + 1}) {
                if (Character.isValidCodePoint(probe) && Character.getType(probe) != Character.SURROGATE) {
                    assertThat(Matches.found(pattern::find, Character.toString(probe)))
                            .as("U+%X in %X-%X", probe, first, last)
                            .hasSize(probe >= first && probe <= last ? 1 : 0);
                }
            }
        }
    }
}
