package dev.sextant.query;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SwitchTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            CASE  | pool lang:c            | case:yes pool lang:c
            CASE  | case:no Pool           | Pool
            CASE  | case:no defs:pool      | defs:pool
            WORD  | pool size -path:test   | word:pool word:size -path:test
            WORD  | (a OR "b c") NOT /d+/  | (word:a OR word:"b c") NOT word:/d+/
            REGEX | static\\s+int .* lang:c | /static\\s+int .*/ lang:c
            REGEX | a/b                    | /a\\/b/
            REGEX | word:len defs:Get.*    | word:/len/ defs:/Get.*/
            REGEX | "a OR b"               | /a OR b/
            """)
    void eachEditsTheQueryAndUndoesItsEdit(Switch toggle, String off, String on) {
        assertThat(toggle.isOn(new TypedQuery(off))).isFalse();
        assertThat(toggle.isOn(new TypedQuery(on))).isTrue();
        assertThat(toggle.flipped(new TypedQuery(off))).isEqualTo(on);
        assertThat(toggle.flipped(new TypedQuery(on))).isEqualTo(off);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            WORD  | n = 0     | word:"n = 0"
            REGEX | *p        | /\\*p/
            REGEX | ``        | //
            WORD  | lang:c    | lang:c word:
            """)
    void awkwardTextsStayWhatTheyWere(Switch toggle, String off, String on) {
        assertThat(toggle.flipped(new TypedQuery(off))).isEqualTo(on);
    }

    @Test
    void aPartIsTakenOutWithItsOperator() {
        TypedQuery query = new TypedQuery("(repo:a OR repo:b) AND x NOT lang:c");

        assertThat(query.parts())
                .extracting(query::without)
                .containsExactly("x NOT lang:c", "(repo:a OR repo:b) NOT lang:c", "(repo:a OR repo:b) AND x");
        assertThat(query.withoutProjects()).isEqualTo("x NOT lang:c");
        assertThat(new TypedQuery("a OR b").narrowedBy("lang:c")).isEqualTo("lang:c (a OR b)");
    }
}
