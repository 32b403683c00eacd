package dev.sextant.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TokensTest {
    @Test
    void numbersKeepTheirSeparatorsExponentsAndSuffixes() {
        assertThat(tokens("cpp", "1'000u+.5e-3f-0xE-0x1p+2"))
                .containsExactly("NUMBER 1'000u", "NUMBER .5e-3f", "NUMBER 0xE", "NUMBER 0x1p+2");
    }

    @Test
    void literalsKeepTheirPrefixes() {
        assertThat(tokens("cpp", "L'\\'' u8\"a\" R\"x()\")x\" FOR\"(\""))
                .containsExactly(
                        "STRING L'\\''", "STRING u8\"a\"", "STRING R\"x()\")x\"", "IDENTIFIER FOR", "STRING \"(\"");
    }

    @Test
    void anUnclosedQuoteHarmsOneLineAtMost() {
        assertThat(tokens("c", "\"open\nisn't\nnext"))
                .containsExactly("STRING \"open", "IDENTIFIER isn", "IDENTIFIER t", "IDENTIFIER next");
    }

    @Test
    void aDirectiveStartsOnlyALine() {
        assertThat(tokens("c", "/**/ # include <a//b.h>\n#if defined(X)\nx # if"))
                .containsExactly(
                        "COMMENT /**/",
                        "DIRECTIVE # include",
                        "HEADER_NAME <a//b.h>",
                        "DIRECTIVE #if",
                        "KEYWORD defined",
                        "IDENTIFIER X",
                        "IDENTIFIER x",
                        "KEYWORD if");
    }

    @Test
    void keywordsDependOnTheLanguage() {
        assertThat(tokens("c", "f(class)")).containsExactly("IDENTIFIER f", "IDENTIFIER class");
        assertThat(tokens("cpp", "f(class)")).containsExactly("IDENTIFIER f", "KEYWORD class");
    }

    @Test
    void theTextTierKnowsOnlyWords() {
        assertThat(tokens("text", "int größe→3rd; // _x"))
                .containsExactly("IDENTIFIER int", "IDENTIFIER größe", "IDENTIFIER _x");
        assertThat(Languages.byId("text").outline("int x;".getBytes(UTF_8)).size())
                .isZero();
    }

    @Test
    void anExtentRunsFromTheFirstSpecifierToTheLastToken() {
        Claims claims = new Claims(
                Languages.byId("c"),
                "#define A 1 /* a */\n#define B(x) \\\n x + 2 \nstatic int\nf() { }\n".getBytes(UTF_8));
        Outline outline = claims.syntax().outline();
        assertThat(IntStream.range(0, outline.size())
                        .mapToObj(i -> claims.slice(outline.extentStart(i), outline.extentEnd(i))))
                .containsExactly("#define A 1", "#define B(x) \\\n x + 2", "x", "static int\nf() { }");
    }

    private static List<String> tokens(String language, String code) {
        Claims claims = new Claims(Languages.byId(language), code.getBytes(UTF_8));
        Tokens tokens = claims.syntax().tokens();
        return IntStream.range(0, tokens.size())
                .mapToObj(i -> tokens.type(i) + " " + claims.slice(tokens.start(i), tokens.end(i)))
                .toList();
    }
}
