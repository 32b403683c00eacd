package dev.sextant.query;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row has a pattern, what it matches and what it does not. */
class StringPatternTest {
    private static void check(StringPattern pattern, String matching, String others) {
        assertThat(matching.split(", ", -1)).allMatch(pattern::matches);
        assertThat(others.split(", ", -1)).noneMatch(pattern::matches);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "→", textBlock = """
            path:test          → p/test/a.c, p/FooTest.java, p/teſt → p/tes/t
            path:Test          → p/FooTest.java                     → p/test
            path:"a b"         → p/a b.c                            → p/A B.c
            path:"*.h"         → p/*.h                              → p/a.h
            path:größe         → p/GRÖßE.txt                        → p/grosse
            path:[id]          → p/[id].js                          → p/i.js
            file:*.h           → p/a.h, p/inc/deep/.h               → p/a.hpp, p/a.h.in, p/rev.h/a, p/a.H
            f:net/**/tcp*      → p/net/tcp.c, p/subnet/a/b/tcp      → p/net/a/xtcp.c, p/net/tcp/a.c
            path:/net/*.c      → p/net/a.c, net/a.c                 → p/subnet/a.c, p/net/a/b.c
            path:**/io.?       → p/io.c, p/a/io.缓                  → p/stdio.h, p/io./, p/io.cc
            path:*.{c,h{,pp}}  → p/a.c, p/a.h, p/a.hpp              → p/a.cpp
            path:*.[a-c]       → p/x.b                              → p/x.d, p/x.-
            path:*[!a-c]       → p/x.d                              → p/x.b, p/
            path:*_gen/        → p/a_gen/b/c.go                     → p/a_gen.go
            path:*\\?[{        → p/a?[{                             → p/ab[{
            path:/\\.(c|h)$/   → p/a.c                              → p/a.cc, p/a.C
            path:/^p\\/a/      → p/a.c                              → q/p/a.c
            repo:linux         → linux                              → linux-core, Linux
            project:linux*     → linux, linux-core                  → my-linux
            repo:/nu/          → linux                              → llvm
            """)
    void filters(String query, String matching, String others) {
        Query filter = QueryParser.parse(query).query();
        check(
                filter instanceof Query.InPath in ? in.pattern() : ((Query.InProject) filter).pattern(),
                matching,
                others);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "→", textBlock = """
            *.inc      → a.inc, b/a.inc           → a.inc/b
            Makefile   → Makefile, a/Makefile     → GNUMakefile
            legacy/**  → legacy/a, legacy/a/b     → old/legacy/a, legacy
            build/     → build/a/b                → builder/a
            /top.c     → top.c                    → a/top.c
            **/gen/*.c → gen/a.c, a/b/gen/a.c     → regen/a.c, gen/a/b.c
            """)
    void globsOfTheSettings(String glob, String matching, String others) {
        check(StringPattern.glob(glob), matching, others);
    }
}
