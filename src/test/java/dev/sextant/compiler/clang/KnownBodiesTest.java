package dev.sextant.compiler.clang;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A unit's result is the same whether its headers' bodies are parsed, or blanked because an earlier unit had them. */
class KnownBodiesTest {
    private static final String PRELUDE = """
            #define JOIN_(a, b) a##b
            #define JOIN(a, b) JOIN_(a, b)
            #define UNIQUE(name) JOIN(name, __COUNTER__)
            #define TWICE(x) ((x) + (x))
            #define QUOTE(x) #x
            #define LOG(format, ...) print(format, ##__VA_ARGS__)
            int one, two, print(const char *, ...), start(void);
            struct left { int size; int (*run)(void); };
            struct right { int (*run)(void); int size; };
            """;

    /** Each header is read after the first text in one unit, and after the second in another. */
    private record Trap(String header, String first, String second) {}

    private static final List<Trap> WITHOUT_ERRORS = List.of(
            new Trap("int f(void) { return PICK; }", "#define PICK one", "#define PICK two"),
            new Trap("int f(void) { return TWICE(one); }", "", "#define one two"),
            new Trap("int f(void) { return one; }", "#include \"alias.h\"", "#include \"alias.h\"\n# /**/ undef one"),
            new Trap(
                    "int f(void) { return one; }", "#include \"alias.h\"", "#include \"alias.h\"\n#include \"undo.h\""),
            new Trap(
                    "int f(void) { return one; }",
                    "",
                    "#include \"alias.h\"\n#if 0\n#undef one\n#endif\n/*\n#undef one\n*/"),
            new Trap(
                    "int f(void) { return one; }",
                    "",
                    "#include \"alias.h\"\n#pragma push_macro(\"one\")\n#undef one\n#pragma pop_macro(\"one\")"),
            new Trap("int f(void) { return JOIN(o, ne); }", "", "#define one two"),
            new Trap("int f(void) { return start(); }", "", "#define start() two"),
            new Trap("int f(void) { int UNIQUE(n) = 1; return 0; }", "", "#define n0 *p = &two, q"),
            new Trap("int f(item *p) { return p->size; }", "typedef struct left item;", "typedef struct right item;"),
            new Trap("int f(void) { return get()->size; }", "struct left *get(void);", "struct right *get(void);"),
            new Trap(
                    "int f(struct box *b) { return b->in.size; }",
                    "struct box { struct left in; };",
                    "struct box { struct right in; };"),
            new Trap(
                    "void f(void) { struct ops o = { start }; }\n#ifdef OTHER\n#endif",
                    "struct ops { int (*a)(void), (*b)(void); };",
                    "struct ops { int (*b)(void), (*a)(void); };\n#define OTHER"),
            new Trap(
                    "int f(void) { return __builtin_choose_expr(N, l, r).size; }",
                    "enum { N = 0 }; struct left l; struct right r;",
                    "enum { N = 1 }; struct left l; struct right r;"),
            new Trap("int f(void) { return level; }", "static int level;", "enum { level };"),
            new Trap("void f(void) { struct tag *p = 0; }", "struct tag;", ""),
            new Trap(
                    "int f(void) { extern int late(void), count; return late() + count; }",
                    "",
                    "static int late(void);"),
            new Trap("int f(void) { return late(); }", "", "static int late(void);"),
            new Trap("void f(void) { void (*g)(int n); }\nvoid (*h)(int n);", "", ""),
            new Trap("int f(void) {\n#ifdef ON\nreturn one;\n#endif\nreturn two; }", "", "#define ON"),
            new Trap("#ifdef ON\nint f(void) { return one; }\n#endif", "#define ON", ""),
            new Trap("int NAME(void) { int n = one; return n; }", "#define NAME f", "#define NAME g"),
            new Trap("int f(void) { int n = one; return n; }", "", "#define f g\n#include \"trap.h\"\n#undef f"),
            new Trap("int f(void) { int n = one; return n; }", "", "static int f(void);"),
            new Trap(
                    "int f(struct left *l) {\r\n l->run = start; goto end;\r\nend: return LOG(\"}\") + LOG(\"\", TWICE(one)); }",
                    "",
                    ""),
            new Trap(
                    "int f(void) { int UNIQUE(a), UNIQUE(b); LOG(QUOTE(__COUNTER__));\n return TWICE(({ int UNIQUE(c); 1; })); }\nint UNIQUE(after), JOIN(line, __LINE__);",
                    "",
                    "int UNIQUE(before);"));

    private static final List<Trap> WITH_ERRORS = List.of(
            new Trap("int f(void) { return level + one; }", "int level;", ""),
            new Trap("int f(struct box *b) { return b->n; }", "struct box { int n; };", "struct box;"),
            new Trap("int f(struct box *b) { return sizeof *b + one; }", "struct box { int n; };", "struct box;"),
            new Trap("void *f(struct box *b) { return b + one; }", "struct box { int n; };", "struct box;"),
            new Trap("int f(void) { return take(one); }", "int take(int);", "int take(int, int);"),
            new Trap(
                    "int f(void) { extern int late(void); return 0; }\nLATE",
                    "#define LATE",
                    "#define LATE char late;"),
            new Trap("int f(void) { return one; }", "", "int broken = missing;"));

    @TempDir
    Path folder;

    @Test
    void factsDoNotDependOnEarlierUnits() throws Exception {
        assertThat(checked(WITHOUT_ERRORS)).allMatch(result -> result.errors() == 0);
    }

    @Test
    void errorsInKnownBodiesAreFound() throws Exception {
        assertThat(checked(WITH_ERRORS))
                .filteredOn(result -> result.errors() > 0)
                .hasSize(WITH_ERRORS.size());
    }

    /** A worker keeps the text whose bodies it knows, and says so by the digest. Nothing else shows that it blanks. */
    @Test
    void aKnownHeaderIsNotReadAgain() throws Exception {
        Project project = new Project(folder).file("shared.h", "static int f(int n) { return n; }\n");
        for (String name : List.of("a.c", "b.c", "c.c", "d.c", "e.c", "f.c")) {
            project.unit(name, "#include \"shared.h\"\n");
        }
        List<UnitResult> results = new ArrayList<>();
        project.indexer(1, Duration.ofMinutes(5)).index(project.units(), result -> {
            results.add(result);
            assertThat(project.root.resolve("shared.h").toFile().delete()).isEqualTo(results.size() == 1);
        });
        UnitResult last = results.getLast();
        assertThat(last.errors()).isZero();
        assertThat(last.inputs().getLast())
                .isEqualTo(results.getFirst().inputs().getLast());
    }

    /** Parses each trap's units in one worker, and holds them equal to those of a worker that has met the header nowhere. */
    private List<UnitResult> checked(List<Trap> traps) throws Exception {
        Project project = new Project(folder);
        for (int i = 0; i < traps.size(); i++) {
            Trap trap = traps.get(i);
            project.file(i + "/prelude.h", PRELUDE).file(i + "/trap.h", trap.header + "\n");
            project.file(i + "/alias.h", "#define one two\n").file(i + "/undo.h", "#undef one\n");
            project.file(i + "/first.h", trap.first + "\n").file(i + "/second.h", trap.second + "\n");
            // The largest unit goes first, and the second of a kind has the body blanked.
            for (int copy = 0; copy < 2; copy++) {
                project.unit(i + "/first" + copy + ".c", unit("first.h", 2000));
            }
            project.unit(i + "/second.c", unit("second.h", 1000));
        }
        List<Unit> units = project.units();
        ClangIndexer indexer = project.indexer(1, Duration.ofMinutes(5));
        Project.Run together = Project.Run.of(indexer, units);
        for (String name : List.of("first1.c", "second.c")) {
            List<Unit> apart =
                    units.stream().filter(unit -> unit.file().endsWith(name)).toList();
            for (UnitResult alone : Project.Run.of(indexer, apart).results()) {
                String path = project.root.relativize(alone.unit().file()).toString();
                UnitResult result = together.result(path);
                assertThat(result.facts()).as(path).containsExactlyInAnyOrderElementsOf(alone.facts());
                assertThat(result.inputs()).as(path).isEqualTo(alone.inputs());
                assertThat(result.errors()).as(path).isEqualTo(alone.errors());
                assertThat(result.problem()).as(path).isEqualTo(alone.problem());
            }
        }
        return together.results();
    }

    private static String unit(String before, int size) {
        return ("%-" + size + "s")
                .formatted("#include \"prelude.h\"\n#define NEXT \"" + before
                        + "\"\n#include NEXT\n#include \"trap.h\"\n");
    }
}
