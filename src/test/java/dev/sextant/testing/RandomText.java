package dev.sextant.testing;

import java.util.List;
import java.util.Random;

/** Text from a small vocabulary, so that random queries match some of it, with the traps of an index mixed in. */
public final class RandomText {
    private static final List<String> COMMON =
            List.of("lock", "Lock", "unlock", "spin_lock", "int", "x", "->", "(", ");", "42", "kelvin", "=", "é");

    /** Each is in few files, so that a wrong plan loses something. */
    private static final List<String> RARE = List.of(
            "\u212Aelvin",
            "KELVIN",
            "mi\u017Fs",
            "miss",
            "Straße",
            "ΣΊΣΥΦΟΣ",
            "σίσυφος",
            "日本語",
            "😀",
            "$@~",
            "`^\\",
            "qz",
            "alloc_pages",
            "AllocPages",
            "w".repeat(130) + "tail",
            "0xdeadbeef");

    private final Random random;

    public RandomText(Random random) {
        this.random = random;
    }

    public String word() {
        return pick(random.nextBoolean() ? COMMON : RARE);
    }

    /** Most files are one chunk, some are many, and a few have a line that is longer than any chunk. */
    public String file() {
        int lines = random.nextInt(5) == 0 ? random.nextInt(900) : random.nextInt(12);
        StringBuilder text = new StringBuilder();
        for (int line = 0; line < lines; line++) {
            for (int words = random.nextInt(400) == 0 ? 9000 : random.nextInt(7); words > 0; words--) {
                text.append(pick(random.nextInt(10 + lines * 4) < 2 ? RARE : COMMON));
                text.append(random.nextInt(4) == 0 ? "" : " ");
            }
            text.append(line < lines - 1 || random.nextBoolean() ? "\n" : "");
        }
        return text.toString();
    }

    public <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
