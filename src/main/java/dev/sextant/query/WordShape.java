package dev.sextant.query;

import java.util.List;

/**
 * For a regex with no useful literal, describes how one of its words must start, so that the store can look for such
 * words in its vocabulary. Only the last class repeats a varying number of times, which keeps the store's automaton
 * small.
 */
final class WordShape {
    private static final String FOLDED_WORD_CHARACTERS = "0123456789_abcdefghijklmnopqrstuvwxyz";

    /** Walking the vocabulary beats scanning the text only if no more than about this share of words has the shape. */
    private static final double MAX_SHARE = 0.02;

    private static final int MAX_LENGTH = 64;

    private final StringBuilder expression = new StringBuilder();
    private double share = 1;

    private WordShape() {}

    /** The plan for the rarest shape in the regex, or no constraint. */
    static Plan plan(Regex regex) {
        List<Regex> steps = regex.steps();
        Plan best = Plans.EVERYTHING;
        double bestShare = MAX_SHARE;
        for (int i = 0; i < steps.size(); i++) {
            if (isBreak(steps.get(i))) {
                WordShape shape = new WordShape();
                shape.read(steps.subList(i + 1, steps.size()));
                if (shape.share < bestShare) {
                    best = new Plan.WordMatching(shape.expression.toString());
                    bestShare = shape.share;
                }
            }
        }
        return best;
    }

    static boolean holdsNoWordCharacter(CodePointSet set) {
        return set.without(CodePointSet.WORD).size() == set.size();
    }

    /** Whether a word that touches this step ends there. */
    private static boolean isBreak(Regex step) {
        return switch (step) {
            case Regex.Assertion assertion -> assertion != Regex.Assertion.NO_WORD_BOUNDARY;
            case Regex.Chars(CodePointSet set) -> holdsNoWordCharacter(set);
            case Regex.Repeat repeat -> repeat.min() > 0 && isBreak(repeat.body());
            case Regex.Choice(List<Regex> options) -> options.stream().allMatch(WordShape::isBreak);
            case Regex.Sequence _ -> false;
        };
    }

    private void read(List<Regex> steps) {
        int length = 0;
        for (int i = 0; i < steps.size(); i++) {
            Regex.Repeat repeat =
                    steps.get(i) instanceof Regex.Repeat r ? r : new Regex.Repeat(steps.get(i), 1, 1, true);
            String members = repeat.body() instanceof Regex.Chars(CodePointSet set) ? foldedMembers(set) : "";
            if (members.isEmpty()) {
                break;
            }
            int min = Math.min(repeat.min(), MAX_LENGTH - length);
            length += min;
            share *= Math.pow(shareOf(members), min);
            expression.append(asClass(members)).append('{').append(min);
            if (i + 1 < steps.size() && isBreak(steps.get(i + 1))) {
                boolean bounded = repeat.max() != Regex.UNBOUNDED && repeat.max() <= MAX_LENGTH;
                expression.append(bounded ? "," + repeat.max() + "}" : "}" + asClass(members) + "*");
                return;
            }
            expression.append('}');
            if (min != repeat.max()) {
                break;
            }
        }
        expression.append(".*");
    }

    /** Empty unless every member is a word character in some case. */
    private static String foldedMembers(CodePointSet set) {
        CodePointSet usual = set.without(CaseFolding.KELVIN_SIGN).without(CaseFolding.LONG_S);
        if (usual.without(CodePointSet.WORD).size() > 0) {
            return "";
        }
        CodePointSet cased = CaseFolding.inAnyCase(usual);
        StringBuilder members = new StringBuilder();
        FOLDED_WORD_CHARACTERS.chars().filter(cased::contains).forEach(members::appendCodePoint);
        return members.toString();
    }

    /** Underscores and digits part most long words, so a class without them is rarer than its size says. */
    private static double shareOf(String members) {
        return members.chars()
                .mapToDouble(member -> member == '_' ? 0.15 : member <= '9' ? 0.01 : 0.75 / 26)
                .sum();
    }

    private static String asClass(String members) {
        StringBuilder written = new StringBuilder("[");
        for (int first = 0; first < members.length(); ) {
            int last = first;
            while (last + 1 < members.length() && members.charAt(last + 1) == members.charAt(last) + 1) {
                last++;
            }
            written.append(members.charAt(first));
            if (last > first) {
                written.append('-').append(members.charAt(last));
            }
            first = last + 1;
        }
        return written.append(']').toString();
    }
}
