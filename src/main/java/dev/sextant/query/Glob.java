package dev.sextant.query;

import java.util.ArrayList;
import java.util.List;

/**
 * Reads a glob: {@code *} and {@code ?} within a segment, {@code **} across segments, {@code [a-z]}, {@code [!a-z]},
 * {@code {a,b}} and {@code \} before a character that means itself. An unclosed bracket or brace is a character.
 */
final class Glob {
    private static final CodePointSet IN_SEGMENT = CodePointSet.ALL.without('/');

    private final String text;
    private final boolean ignoreCase;

    private Glob(String text, boolean ignoreCase) {
        this.text = text;
        this.ignoreCase = ignoreCase;
    }

    static boolean hasWildcard(String text) {
        return text.contains("*") || text.contains("?");
    }

    static Regex parse(String text, boolean ignoreCase) {
        return new Glob(text, ignoreCase).sequence(0, text.length(), 0);
    }

    /** As {@code git branch --list} reads one, so that a star alone is every branch. */
    static Regex parseAcrossSlashes(String text) {
        Regex wildcard = new Regex.Chars(IN_SEGMENT);
        return parse(text, false).mapLeaves(leaf -> leaf.equals(wildcard) ? new Regex.Chars(CodePointSet.ALL) : leaf);
    }

    private Regex sequence(int from, int to, int depth) {
        Limit.PATTERN_NESTING.check(depth);
        List<Regex> parts = new ArrayList<>();
        for (int at = from; at < to; ) {
            at = addPart(parts, at, to, depth);
        }
        return Regex.sequence(parts);
    }

    /** Gives the position after the part. */
    private int addPart(List<Regex> parts, int at, int to, int depth) {
        char first = text.charAt(at);
        if (text.startsWith("**/", at) && (at == 0 || text.charAt(at - 1) == '/')) {
            Regex folders = Regex.sequence(Regex.anyNumberOf(CodePointSet.ALL), Regex.character('/', false));
            parts.add(new Regex.Repeat(folders, 0, 1, true));
            return at + 3;
        }
        if (first == '*') {
            boolean crosses = text.startsWith("**", at);
            parts.add(Regex.anyNumberOf(crosses ? CodePointSet.ALL : IN_SEGMENT));
            return at + (crosses ? 2 : 1);
        }
        if (first == '?') {
            parts.add(new Regex.Chars(IN_SEGMENT));
            return at + 1;
        }
        int after = first == '[' ? addClass(parts, at, to) : first == '{' ? addChoice(parts, at, to, depth) : at;
        if (after > at) {
            return after;
        }
        int literal = first == '\\' && at + 1 < to ? at + 1 : at;
        parts.add(Regex.character(text.codePointAt(literal), ignoreCase));
        return text.offsetByCodePoints(literal, 1);
    }

    private int addClass(List<Regex> parts, int open, int to) {
        boolean negated = text.startsWith("!", open + 1) || text.startsWith("^", open + 1);
        int first = open + (negated ? 2 : 1);
        int close = text.indexOf(']', first + 1);
        if (close < 0 || close >= to) {
            return open;
        }
        int[] written = text.substring(first, close).codePoints().toArray();
        CodePointSet.Builder members = new CodePointSet.Builder();
        for (int i = 0; i < written.length; ) {
            int last = i + 2 < written.length && written[i + 1] == '-' ? i + 2 : i;
            members.add(written[i], written[last]);
            i = last + 1;
        }
        CodePointSet set = ignoreCase ? CaseFolding.inAnyCase(members.build()) : members.build();
        parts.add(new Regex.Chars(negated ? IN_SEGMENT.without(set) : set));
        return close + 1;
    }

    private int addChoice(List<Regex> parts, int open, int to, int depth) {
        List<Integer> separators = new ArrayList<>(List.of(open));
        int nested = 0;
        for (int at = open + 1; at < to; at += text.charAt(at) == '\\' ? 2 : 1) {
            char character = text.charAt(at);
            if (nested == 0 && (character == ',' || character == '}')) {
                separators.add(at);
            }
            nested += character == '{' ? 1 : character == '}' ? -1 : 0;
            if (nested < 0) {
                List<Regex> options = new ArrayList<>();
                for (int i = 1; i < separators.size(); i++) {
                    options.add(sequence(separators.get(i - 1) + 1, separators.get(i), depth + 1));
                }
                parts.add(Regex.choice(options));
                return at + 1;
            }
        }
        return open;
    }
}
