package dev.sextant.query;

import dev.sextant.query.Regex.Assertion;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads RE2's syntax. As in grep, {@code ^} and {@code $} mean a line's ends unless {@code (?-m)} says otherwise. */
final class RegexParser {
    record Parsed(Regex regex, boolean holdsNewline, long size) {}

    private record Count(int min, int max) {}

    /** Each flag's bit is its place here. */
    private static final String FLAG_LETTERS = "imsU";

    private static final int IGNORE_CASE = 1;
    private static final int MULTI_LINE = 2;
    private static final int DOT_ALL = 4;
    private static final int UNGREEDY = 8;

    private final RegexSource source;
    private int flags;

    private RegexParser(RegexSource source, boolean ignoreCase) {
        this.source = source;
        this.flags = MULTI_LINE | (ignoreCase ? IGNORE_CASE : 0);
    }

    static Parsed parse(String text, int offsetInQuery, boolean ignoreCase) {
        RegexSource source = new RegexSource(text, offsetInQuery);
        Regex regex = new RegexParser(source, ignoreCase).choice(0);
        if (!source.atEnd()) {
            throw source.error(source.position(), "this ) closes nothing (\\) is the character)");
        }
        return new Parsed(regex, source.holdsNewline(), Nfa.checkedSize(regex));
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }

    private Regex choice(int depth) {
        Limit.PATTERN_NESTING.check(depth);
        List<Regex> options = new ArrayList<>();
        do {
            options.add(sequence(depth));
        } while (source.take("|"));
        return Regex.choice(options);
    }

    private Regex sequence(int depth) {
        List<Regex> parts = new ArrayList<>();
        boolean repeatable = false;
        while (!source.atEnd() && source.peek() != '|' && source.peek() != ')') {
            int start = source.position();
            Count count = count();
            if (count == null) {
                int before = parts.size();
                addAtoms(parts, depth);
                repeatable = parts.size() > before;
            } else if (repeatable) {
                boolean greedy = source.take("?") == has(UNGREEDY);
                parts.add(new Regex.Repeat(parts.removeLast(), count.min(), count.max(), greedy));
                repeatable = false;
            } else {
                throw source.error(start, "there is nothing here to repeat");
            }
        }
        return Regex.sequence(parts);
    }

    private @Nullable Count count() {
        if (source.take("*")) {
            return new Count(0, Regex.UNBOUNDED);
        }
        if (source.take("+")) {
            return new Count(1, Regex.UNBOUNDED);
        }
        if (source.take("?")) {
            return new Count(0, 1);
        }
        int start = source.position();
        int min = source.take("{") ? source.takeNumber(10, Integer.MAX_VALUE) : -1;
        int max = min >= 0 && source.take(",") ? source.takeNumber(10, Integer.MAX_VALUE) : min;
        if (min < 0 || !source.take("}")) {
            source.rewind(start); // any other brace is a character
            return null;
        }
        Limit.REPETITION.check(Math.max(min, max));
        if (max >= 0 && max < min) {
            throw source.error(start, "this count runs backwards");
        }
        return new Count(min, max < 0 ? Regex.UNBOUNDED : max);
    }

    /** Adds one atom, but none for flags alone, and one a character for {@code \Q…\E}. */
    private void addAtoms(List<Regex> parts, int depth) {
        if (source.take("\\Q")) {
            while (!source.atEnd() && !source.take("\\E")) {
                parts.add(source.literal(source.next(), has(IGNORE_CASE)));
            }
        } else if (source.take("(")) {
            int start = source.position() - 1;
            int outerFlags = flags;
            if (opensGroup(start)) {
                parts.add(choice(depth + 1));
                if (!source.take(")")) {
                    throw source.error(start, "this ( is never closed (\\( is the character)");
                }
                flags = outerFlags;
            }
        } else {
            Assertion assertion = assertion();
            parts.add(assertion != null ? assertion : characters());
        }
    }

    /** Reads what follows a {@code (}; false if that only sets flags for the rest of the enclosing group. */
    private boolean opensGroup(int start) {
        if (!source.take("?")) {
            return true;
        }
        if (source.take("=") || source.take("!") || source.take("<=") || source.take("<!")) {
            throw source.error(start, "RE2 has no lookahead or lookbehind");
        }
        if (source.take("P<") || source.take("<")) {
            String name = source.takeThrough(">");
            if (name == null || name.isEmpty() || !name.chars().allMatch(Neighbour::isWord)) {
                throw source.error(start, "a group's name is letters, digits and _ between < and >");
            }
            return true;
        }
        flags |= flagLetters();
        boolean clearsNothing = false;
        if (source.take("-")) {
            int cleared = flagLetters();
            clearsNothing = cleared == 0;
            flags &= ~cleared;
        }
        int closer = source.next();
        if (clearsNothing || (closer != ':' && closer != ')')) {
            throw source.error(start, "(? needs the flags i, m, s or U, then : or )");
        }
        return closer == ':';
    }

    private int flagLetters() {
        int named = 0;
        while (FLAG_LETTERS.indexOf(source.peek()) >= 0) {
            named |= 1 << FLAG_LETTERS.indexOf(source.next());
        }
        return named;
    }

    private @Nullable Assertion assertion() {
        if (source.take("^")) {
            return has(MULTI_LINE) ? Assertion.LINE_START : Assertion.TEXT_START;
        }
        if (source.take("$")) {
            return has(MULTI_LINE) ? Assertion.LINE_END : Assertion.TEXT_END;
        }
        int start = source.position();
        return switch (source.take("\\") ? source.next() : 0) {
            case 'A' -> Assertion.TEXT_START;
            case 'z' -> Assertion.TEXT_END;
            case 'b' -> Assertion.WORD_BOUNDARY;
            case 'B' -> Assertion.NO_WORD_BOUNDARY;
            default -> {
                source.rewind(start);
                yield null;
            }
        };
    }

    private Regex characters() {
        if (source.take(".")) {
            return new Regex.Chars(has(DOT_ALL) ? CodePointSet.ALL : CodePointSet.ALL.without('\n'));
        }
        boolean ignoreCase = has(IGNORE_CASE);
        CodePointSet set = source.take("[") ? source.bracketClass(ignoreCase) : source.classEscape(ignoreCase);
        return set != null ? new Regex.Chars(set) : source.literal(source.character(), ignoreCase);
    }
}
