package dev.sextant.compiler.clang;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.sextant.model.FactKey;
import dev.sextant.model.FactSet;
import dev.sextant.model.FactSet.Description;
import dev.sextant.model.FactSet.Include;
import dev.sextant.model.FactSet.Lines;
import dev.sextant.model.FactSet.Trait;
import dev.sextant.model.Occurrence;
import dev.sextant.model.Sha256;
import dev.sextant.model.Symbol.Linkage;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The facts that are not occurrences. One run serves all the tests. */
class FileFactsTest {
    private static final String SAVED = """
            extern int größe; /* naïve */ extern int after;
            // Doubles it.
            #define TWICE(n) \\
              (n + after)
            #if 0
            #error
            #endif
            int twice(void) {
              return TWICE(größe);
            }
            """;
    private static final String WINDOWS = "\uFEFF" + SAVED.replace("\n", "\r\n");

    private static Project.Run run;

    @BeforeAll
    static void index(@TempDir Path folder) throws Exception {
        run = new Project(folder)
                .unit("family.cpp", """
                        /**
                         * Anything that floats.
                         * Even badly.
                         */
                        struct Boat {
                          // Knots,
                          // at best.
                          virtual int speed(int wind,  // in knots
                                            int tide = 0) const = 0;
                          virtual ~Boat();
                          int crew = 1;  ///< With the cook.
                          int cats;
                        };
                        typedef Boat Vessel;
                        template <class Cargo> struct Barge : Vessel { int speed(int, int) const override; };
                        struct Collier : Barge<char> {
                          Collier() : hold(0) {}
                          int speed(int, int) const override { return 2; }
                          int hold;
                        };
                        template <class Hull> struct Tug : Hull { int speed(int wind, int) const { return wind; } };
                        template <class Cargo> struct Lighter : Barge<Cargo> {};
                        int main() {
                          Tug<Boat> tug;
                        }
                        """)
                .unit("pointers.c", """
                        typedef int (*handler)(void);
                        struct door { const char *name; int : 3; handler open, close; struct { handler ring; } bell; handler keys[2]; };
                        int push(void), pull(void), slam(void), buzz(void), kick(void), pick(void), turn(void), idle(void);
                        struct door front = {.open = push, &pull, .bell.ring = buzz};
                        struct door all[] = {{"back", (handler)kick, 0, {slam}, {pick}}};
                        struct pair { int numbers[2]; handler first, second; } flat = {1, 2, idle};
                        #define FIT(d, f) (d)->close = f
                        int fit(struct door *d, int angry) {
                          FIT(d, angry ? slam : turn);
                          d->keys[1] = turn;
                          return d->open == idle || (d->open, idle)();
                        }
                        """)
                .unit("pointers.cpp", """
                        void start(), stop();
                        struct Timer { Timer() : tick(start) {} void (*tick)(); void (*done)() = stop; };
                        """)
                .file("lib/twice.h", """
                        #ifdef WIDE
                        long wide;
                        #else
                        int narrow;
                        #endif
                        #ifdef NEVER
                        int never;
                        #endif
                        """)
                .unit("includes.c", """
                        #include <stddef.h>
                        #include "lib/twice.h"
                        #define WIDE
                        #define NAME "lib/../lib/twice.h"
                        # include NAME
                        """)
                .file("one/same.h", "static int hidden;\n#define MINE 1\nint shared(void);\n")
                .file("two/same.h", "static int hidden;\n#define MINE 1\nint shared(void);\n")
                .unit("one/use.c", "#include \"same.h\"\n")
                .unit("two/use.c", "#include \"same.h\"\n")
                .file("saved.h", SAVED)
                .file("windows.h", WINDOWS)
                .file("mac.h", SAVED.replace('\n', '\r'))
                .unit("saved.c", "#include \"saved.h\"\n")
                .unit("windows.c", "#include \"windows.h\"\n")
                .unit("mac.c", "#include \"mac.h\"\n")
                .file("latin.c", "/* é */ int x;\n".getBytes(ISO_8859_1))
                .command("cc latin.c", "latin.c")
                .index()
                .withoutErrors();
    }

    private static Description described(String name) {
        return run.description("family.cpp", name);
    }

    private static long id(String name) {
        return run.symbol("family.cpp", name).id();
    }

    private static List<String> assignments(String path) {
        FactSet facts = run.facts(path);
        return facts.assignments().stream()
                .map(link -> link.line() + " "
                        + facts.symbol(link.field()).orElseThrow().name() + "="
                        + facts.symbol(link.function()).orElseThrow().name())
                .toList();
    }

    @Test
    void signaturesAndDocsAreAsWritten() {
        assertThat(List.of("Boat", "Boat::speed", "Boat::crew", "Boat::cats", "Collier", "Collier::Collier"))
                .map(FileFactsTest::described)
                .extracting(Description::signature, Description::doc)
                .containsExactly(
                        tuple("struct Boat", "Anything that floats.\nEven badly."),
                        tuple("virtual int speed(int wind, int tide = 0) const = 0", "Knots,\nat best."),
                        tuple("int crew = 1", "With the cook."),
                        tuple("int cats", ""),
                        tuple("struct Collier : Barge<char>", ""),
                        tuple("Collier()", ""));
    }

    @Test
    void basesAreSeenThroughTypedefsAndTemplates() {
        assertThat(described("Barge").bases()).containsExactly(id("Boat"));
        assertThat(described("Collier").bases()).containsExactly(id("Barge"));
        assertThat(described("Lighter").bases()).containsExactly(id("Barge"));
        assertThat(described("Tug").bases()).isEmpty();
    }

    @Test
    void overridesAreDirectAndIncludeThoseOfInstantiations() {
        assertThat(described("Barge::speed").overrides()).containsExactly(id("Boat::speed"));
        assertThat(described("Collier::speed").overrides()).containsExactly(id("Barge::speed"));
        assertThat(described("Tug::speed").overrides()).containsExactly(id("Boat::speed"));
    }

    @Test
    void traits() {
        assertThat(described("Boat::speed").traits()).containsOnly(Trait.VIRTUAL, Trait.PURE);
        assertThat(described("Boat::~Boat").traits()).containsOnly(Trait.VIRTUAL, Trait.DESTRUCTOR);
        assertThat(described("Collier::Collier").traits()).containsOnly(Trait.CONSTRUCTOR);
        assertThat(described("main").traits()).containsOnly(Trait.ENTRY_POINT);
    }

    @Test
    void aDefinitionHasItsLastLine() {
        assertThat(run.facts("family.cpp").occurrences())
                .filteredOn(at -> at.form() == Occurrence.Form.DEFINITION
                        && List.of(id("Boat"), id("main")).contains(at.symbol()))
                .extracting(Occurrence::line, Occurrence::endLine)
                .containsExactly(tuple(5, 13), tuple(23, 25));
    }

    @Test
    void functionsAreLinkedToTheFieldsThatHoldThem() {
        assertThat(assignments("pointers.c"))
                .containsExactly(
                        "4 open=push",
                        "4 close=pull",
                        "4 ring=buzz",
                        "5 open=kick",
                        "5 ring=slam",
                        "5 keys=pick",
                        "9 close=slam",
                        "9 close=turn",
                        "10 keys=turn");
        assertThat(assignments("pointers.cpp")).containsExactly("2 tick=start", "2 done=stop");
    }

    @Test
    void includesLeadToFilesThatHaveFacts() {
        assertThat(run.facts("includes.c").includes())
                .containsExactly(new Include(2, 11, 11, "lib/twice.h"), new Include(5, 11, 4, "lib/twice.h"));
        assertThat(run.result("includes.c").inputs())
                .anyMatch(input -> input.location().endsWith("stddef.h") && input.path() == null);
        assertThat(run.result("includes.c").facts())
                .extracting(FactKey::path)
                .containsOnly("includes.c", "lib/twice.h");
    }

    @Test
    void aLineIsCompiledUnlessEveryInclusionSkipsIt() {
        assertThat(run.facts("lib/twice.h").compiled()).containsExactly(new Lines(1, 6), new Lines(8, 8));
    }

    @Test
    void filesOfOneNameKeepTheirOwnStaticsAndMacros() {
        for (String name : List.of("hidden", "MINE")) {
            assertThat(run.symbol("one/same.h", name).linkage()).isEqualTo(Linkage.FILE);
            assertThat(run.symbol("one/same.h", name).id())
                    .isNotEqualTo(run.symbol("two/same.h", name).id());
        }
        assertThat(run.symbol("one/same.h", "shared")).isEqualTo(run.symbol("two/same.h", "shared"));
    }

    @Test
    void lineEndsAndByteOrderMarksChangeNoPlace() {
        assertThat(places("saved.h"))
                .startsWith("1:12+7 größe", "1:45+5 after")
                .contains("4:8+5 after", "9:16+7 größe");
        for (String path : List.of("windows.h", "mac.h")) {
            assertThat(places(path)).isEqualTo(places("saved.h"));
            assertThat(run.facts(path).compiled()).containsExactly(new Lines(1, 5), new Lines(7, 10));
            assertThat(run.description(path, "TWICE"))
                    .extracting(Description::signature, Description::doc)
                    .containsExactly("#define TWICE(n)", "Doubles it.");
        }
        assertThat(run.sets().keySet())
                .filteredOn(key -> key.path().equals("windows.h"))
                .extracting(FactKey::content)
                .containsOnly(Sha256.of(WINDOWS));
    }

    @Test
    void aByteThatIsNotUtf8CountsAsItsReplacement() {
        assertThat(places("latin.c")).containsExactly("1:15+1 x");
    }

    private static List<String> places(String path) {
        FactSet facts = run.facts(path);
        return facts.occurrences().stream()
                .filter(at -> !at.implicit())
                .map(at -> at.line() + ":" + at.column() + "+" + at.length() + " "
                        + facts.symbol(at.symbol()).orElseThrow().name())
                .toList();
    }
}
