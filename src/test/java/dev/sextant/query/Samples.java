package dev.sextant.query;

import java.util.Random;

/** Random regexes and texts over a few characters, chosen so that they meet often and awkwardly. */
final class Samples {
    /** With the Kelvin sign, the long s, the three sigmas, and characters of two, three and four bytes. */
    private static final String[] CHARACTERS = {
        "a", "a", "a", "b", "b", "c", "k", "s", "A", "B", "K", "S", "_", "0", "7", " ", " ", "-", ";", "\t", "é", "É",
        "\u212A", "ſ", "σ", "ς", "Σ", "缓", "😀"
    };

    private static final String[] CLASSES =
            (". . \\w \\W \\d \\D \\s \\S [ab] [a-c] [^a] [^ab\\s] [A-Z] [k-s] [0-9_] [-;] [[:upper:]] [[:^alpha:]]"
                            + " [é缓] [^σ] [α-ω] \\p{Greek} \\pN \\x61 \\x{1F600} \\141")
                    .split(" ", -1);
    private static final String[] ASSERTIONS = {"^", "$", "\\b", "\\b", "\\B", "\\A", "\\z"};
    private static final String[] COUNTS = {"*", "+", "?", "*?", "+?", "??", "{2}", "{1,3}", "{2,}", "{0,2}?", "{0}"};
    private static final String[] GROUPS = {"(", "(", "(?:", "(?i:", "(?s:", "(?U:", "(?-m:"};

    private final Random random;

    Samples(long seed) {
        random = new Random(seed);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    String oneOf(String... choices) {
        return choices[below(choices.length)];
    }

    /** Half of all texts are ASCII, which the matchers treat apart. */
    String text(int length) {
        boolean ascii = random.nextBoolean();
        int lineLength = random.nextBoolean() ? 8 : 150;
        StringBuilder text = new StringBuilder();
        while (text.length() < length) {
            String next = below(lineLength) == 0 ? "\n" : oneOf(CHARACTERS);
            text.append(ascii && next.charAt(0) >= 0x80 ? "" : next);
        }
        return text.toString();
    }

    String literal(int length) {
        StringBuilder literal = new StringBuilder();
        for (int i = 0; i < length; i++) {
            literal.append(oneOf(CHARACTERS));
        }
        return literal.toString();
    }

    String regex(int depth) {
        StringBuilder regex = new StringBuilder();
        for (int parts = 1 + below(4); parts > 0; parts--) {
            int choice = below(depth == 0 ? 8 : 10);
            if (choice == 0) {
                regex.append(oneOf(ASSERTIONS));
                continue;
            }
            regex.append(choice < 5 ? literal(1 + below(2)) : choice < 8 ? oneOf(CLASSES) : group(depth));
            regex.append(below(3) == 0 ? oneOf(COUNTS) : "");
        }
        return regex.toString();
    }

    private String group(int depth) {
        StringBuilder group = new StringBuilder(oneOf(GROUPS)).append(regex(depth - 1));
        while (below(2) == 0) {
            group.append('|').append(below(8) == 0 ? "" : regex(depth - 1));
        }
        return group.append(')').toString();
    }
}
