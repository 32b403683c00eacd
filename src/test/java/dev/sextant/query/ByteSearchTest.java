package dev.sextant.query;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sextant.testing.Seeds;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ByteSearchTest {
    private static final List<ByteSearch> SEARCHES = List.of(new SwarSearch(), VectorSearch.create());

    @ParameterizedTest(name = "seed {0}")
    @MethodSource(Seeds.FEW)
    void findsTheFirstPlaceWithinTheRange(long seed) {
        Samples samples = new Samples(seed);
        for (int round = 0; round < 5000; round++) {
            StringBuilder letters = new StringBuilder();
            for (int length = 1 + samples.below(300); length > 0; length--) {
                letters.append(samples.oneOf("a", "a", "b", "A", "`", "\0", "\1", "\u0080", "\u00D7"));
            }
            String text = letters.toString();
            int cut = samples.below(text.length());
            String sought = text.substring(cut, Math.min(text.length(), cut + 1 + samples.below(round % 9 * 9 + 3)))
                    .replaceAll("[^\0-~]", "a");
            boolean anyCase = samples.below(2) == 0;
            Needle needle = Needle.of(sought.chars()
                    .mapToObj(CodePointSet::of)
                    .map(set -> anyCase ? CaseFolding.inAnyCase(set) : set)
                    .toList());
            int from = samples.below(text.length()) / 2;
            int to = text.length() - samples.below(text.length() - from + 1) / 2;
            int expected = IntStream.rangeClosed(from, to - sought.length())
                    .filter(at -> text.regionMatches(anyCase, at, sought, 0, sought.length()))
                    .findFirst()
                    .orElse(-1);
            for (ByteSearch search : SEARCHES) {
                assertThat(search.indexOf(needle, text.getBytes(ISO_8859_1), from, to))
                        .as("seed %d, round %d, %s", seed, round, search)
                        .isEqualTo(expected);
            }
        }
    }

    @Test
    void seesAByteOutsideAsciiAnywhereInTheRange() {
        for (int length = 0; length < 200; length++) {
            for (int at = 0; at < length + 2; at++) {
                byte[] text = new byte[length + 2];
                text[at] = (byte) 0x80;
                for (ByteSearch search : SEARCHES) {
                    assertThat(search.isAscii(text, 1, length + 1)).isEqualTo(at == 0 || at > length);
                }
            }
        }
    }
}
