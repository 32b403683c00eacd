package dev.sextant.compiler.javac;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TriviaTest {
    @Test
    void removesCommentsButNothingThatOnlyLooksLikeOne() {
        String literals = "f(\"/* \\\" // \", '\"', \"\"\"\n  \" /* kept\n  \"\"\", a / b);";
        assertThat(Trivia.removedFrom("int/* one */a; // two\n" + literals)).isEqualTo("int\na; \n" + literals);
    }

    @Test
    void keepsACommentThatAnEscapeMayEnd() {
        String text = "// one \\" + "u000a int a;\n";
        assertThat(Trivia.removedFrom(text)).isEqualTo(text);
    }
}
