package dev.sextant.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sextant.testing.Seeds;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EditsTest {
    @ParameterizedTest(name = "seed {0}")
    @MethodSource(Seeds.FEW)
    void whatIsKeptIsALongestCommonSequence(long seed) {
        Random random = new Random(seed);
        for (int round = 0; round < 500; round++) {
            List<String> before = draw(random);
            List<String> after = draw(random);
            Edits edits = Edits.between(before, after, Long.MAX_VALUE);
            assertThat(without(before, edits.removed()))
                    .isEqualTo(without(after, edits.added()))
                    .hasSize(longestCommon(before, after));
            Edits hurried = Edits.between(before, after, 3);
            assertThat(without(before, hurried.removed())).isEqualTo(without(after, hurried.added()));
        }
    }

    private static List<String> draw(Random random) {
        return random.ints(random.nextInt(30), 0, 6).mapToObj(Integer::toString).toList();
    }

    private static List<String> without(List<String> items, BitSet places) {
        return IntStream.range(0, items.size())
                .filter(at -> !places.get(at))
                .mapToObj(items::get)
                .toList();
    }

    private static int longestCommon(List<String> one, List<String> other) {
        int[][] lengths = new int[one.size() + 1][other.size() + 1];
        for (int i = 1; i <= one.size(); i++) {
            for (int j = 1; j <= other.size(); j++) {
                lengths[i][j] = one.get(i - 1).equals(other.get(j - 1))
                        ? lengths[i - 1][j - 1] + 1
                        : Math.max(lengths[i - 1][j], lengths[i][j - 1]);
            }
        }
        return lengths[one.size()][other.size()];
    }

    @Test
    void anUnchangedRunOfTwentyShrinksToEightAtEachEnd() {
        List<String> before =
                IntStream.rangeClosed(1, 100).mapToObj(line -> line + "\n").toList();
        List<String> after = new ArrayList<>(before);
        List.of(30, 50, 71).forEach(line -> after.set(line - 1, "changed\n"));
        List<Hunk> hunks = Hunk.of(before, after, Edits.between(before, after, Long.MAX_VALUE), false);
        assertThat(hunks).extracting(Hunk::hidden).containsExactly(21, 4, 21);
        assertThat(hunks).extracting(Hunk::lineCount).containsExactly(8 + 2 + 19 + 2 + 8, 8 + 2 + 8, 0);
    }

    @Test
    void changedWordsAreMarkedUnlessTheLineIsMostlyNew() {
        assertThat(marked("int size = old_name(a, b);\n", "int size = new_name(a, b, c);\n"))
                .containsExactly("int size = [old_name](a, b);\n", "int size = [new_name](a, b[, c]);\n");
        assertThat(marked("return the old words here;\n", "return some new words here;\n"))
                .containsExactly("return [the old] words here;\n", "return [some new] words here;\n");
        assertThat(marked("free(pointer);\n", "release_everything();\n"))
                .containsExactly("free(pointer);\n", "release_everything();\n");
        assertThat(marked("same\n", "same\r\n")).containsExactly("same\n", "same[\r]\n");
    }

    private static List<String> marked(String before, String after) {
        List<Hunk.Line> lines = List.of(new Hunk.Line(1, before), new Hunk.Line(1, after));
        ChangedWords.mark(lines.subList(0, 1), lines.subList(1, 2));
        return lines.stream()
                .map(line -> {
                    StringBuilder text = new StringBuilder();
                    for (int at = 0; at < line.text().length(); at++) {
                        boolean previous = at > 0 && line.marked().get(at - 1);
                        text.append(previous == line.marked().get(at) ? "" : previous ? "]" : "[");
                        text.append(line.text().charAt(at));
                    }
                    return text.toString();
                })
                .toList();
    }
}
