package dev.sextant.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguagesTest {
    @ParameterizedTest
    @CsvSource({
        "a/b.c, c",
        "b.CPP, cpp",
        "x.c/README, text",
        "CMakeLists.txt, cmake",
        "Makefile.debug, make",
        "Makefile.py, python",
        ".c, c",
        "b., text"
    })
    void aFileNameTellsItsLanguage(String path, String id) {
        assertThat(Languages.forPath(path).id()).isEqualTo(id);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "class A;",
                "namespace a {",
                "template <int> void f();",
                "static std::string s;",
                "struct A : B {};",
                "void f(const A &a);",
                "struct A { public: };",
                "// -*- C++ -*-"
            })
    void aHeaderIsCppIfCCouldNotHoldIt(String code) {
        assertThat(detect("a.h", code)).isEqualTo("cpp");
        assertThat(detect("a.h", "#define A_LONG_LIST 1\n".repeat(1000) + code + "\nusing B = int;"))
                .isEqualTo("cpp");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "struct class *class;",
                "int private, template;",
                "[[gnu::cold]] void f();",
                "void f() { asm(NOP :: \"r\"(x)); }",
                "/* class A; */",
                "#define S std::string",
                ""
            })
    void otherwiseItIsC(String code) {
        assertThat(detect("a.h", code)).isEqualTo("c");
    }

    @Test
    void aModeLineMarksCppWhereTheNameTellsNothing() {
        assertThat(detect("include/vector", "// Vectors -*- C++ -*-\n")).isEqualTo("cpp");
        assertThat(detect("NOTES", "Put -*- C++ -*- on top.\n")).isEqualTo("text");
        assertThat(detect("a.c", "// -*- C++ -*-\n")).isEqualTo("c");
    }

    @ParameterizedTest
    @CsvSource({
        "run, #!/bin/sh -e, shell",
        "run, #! /usr/bin/python3.12, python",
        "run.cgi, #!/usr/bin/env -S LANG=C perl -w, perl",
        "run.rb, #!/bin/sh, ruby",
        "run, #!/opt/unknown, text",
        "run, #!, text"
    })
    void aScriptNamesItsInterpreter(String path, String line, String id) {
        assertThat(detect(path, line + "\r\nwork\r\n")).isEqualTo(id);
    }

    @Test
    void aFilterTakesANameAnAliasOrAnExtension() {
        assertThat(Languages.matches("C++", "cpp", "a.cc")).isTrue();
        assertThat(Languages.matches("golang", "go", "a.go")).isTrue();
        assertThat(Languages.matches("rs", "rust", "a.rs")).isTrue();
        assertThat(Languages.matches("cpp", "c", "a.h")).isTrue();
        assertThat(Languages.matches("cpp", "c", "a.c")).isFalse();
        assertThat(Languages.matches("nonesuch", "text", "a.txt")).isFalse();
    }

    private static String detect(String path, String code) {
        return Languages.detect(path, code.getBytes(UTF_8)).id();
    }
}
