package dev.sextant.xref;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PositionsTest {
    private static final List<String> CHARACTERS = List.of("a", " ", "\t", "é", "语", "🧭");

    @Test
    void agreesWithCountingInAString() {
        long seed = new Random().nextLong();
        Random random = new Random(seed);
        for (int lineLength : List.of(2, 40, 900)) {
            StringBuilder built = new StringBuilder();
            for (int i = 0; i < 2000; i++) {
                built.append(
                        random.nextInt(lineLength) == 0 ? "\n" : CHARACTERS.get(random.nextInt(CHARACTERS.size())));
            }
            String text = built.toString();
            Positions positions = new Positions(text.getBytes(UTF_8));
            assertThat(positions.lineCount())
                    .as("seed %d", seed)
                    .isEqualTo(text.lines().count());
            for (int index = 0; index < text.length(); index = text.offsetByCodePoints(index, 1)) {
                String before = text.substring(0, index);
                int offset = before.getBytes(UTF_8).length;
                int line = 1 + (int) before.chars().filter(c -> c == '\n').count();
                int column = index - before.lastIndexOf('\n');
                assertThat(List.of(positions.line(offset), positions.column(offset), positions.offset(line, column)))
                        .as("seed %d", seed)
                        .containsExactly(line, column, offset);
            }
        }
    }

    @Test
    void aColumnPastTheEndStaysOnItsLine() {
        assertThat(new Positions("ab\ncd\n".getBytes(UTF_8)).offset(1, 99)).isEqualTo(2);
    }
}
