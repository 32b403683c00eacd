package dev.sextant.compiler.javac;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CondensedTest {
    @Test
    void cutsCommentsButNothingThatOnlyLooksLikeOne() {
        String literals = "f(\"/* \\\" // \", '\"', \"\"\"\n  \" /* kept\n  \"\"\", a / b);";
        String text = "int/* one */a; // two\n  " + literals;
        Condensed condensed = new Condensed(text);
        assertThat(condensed.code()).isEqualTo("int\na; \n" + literals);
        assertThat(condensed.origin(condensed.code().indexOf("b)"))).isEqualTo(text.indexOf("b)"));
    }

    @Test
    void keepsACommentThatAnEscapeMayEndOrThatNeverDoes() {
        for (String text : List.of("// one \\" + "u000a int a;\n", "int a; /* open")) {
            assertThat(new Condensed(text).code()).isEqualTo(text);
        }
    }

    @Test
    void findsTheDocumentationBeforeADeclaration() {
        assertThat(docOfLast(
                        "/** Old. */ int a;\n  /**\r\n   * One {@code b}.<p>\r\n   *   Two. */ // aside\n  int b;"))
                .isEqualTo("One b.\n  Two.");
        assertThat(docOfLast("/// One.\n  /// Two.\nint b;")).isEqualTo("One.\nTwo.");
        assertThat(docOfLast("/** Of a. */ int a; /* aside */ /**/ int b;")).isEmpty();
    }

    private static String docOfLast(String text) {
        Condensed condensed = new Condensed(text);
        return Javadoc.in(condensed.cutBefore(condensed.code().lastIndexOf("int")));
    }
}
