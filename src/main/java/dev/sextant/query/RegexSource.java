package dev.sextant.query;

import dev.sextant.model.Failure;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A position in the text of an RE2 expression, and the reading of its characters, escapes and classes. */
final class RegexSource {
    private static final int END = -1;

    private final String text;
    private final int offsetInQuery;

    /** These have hundreds of ranges, so one that is repeated is worked out once. */
    private final Map<String, CodePointSet> unicodeClasses = new HashMap<>();

    private int at;
    private boolean holdsNewline;

    RegexSource(String text, int offsetInQuery) {
        this.text = text;
        this.offsetInQuery = offsetInQuery;
    }

    int position() {
        return at;
    }

    void rewind(int position) {
        at = position;
    }

    /** Whether a line break was asked for by name, rather than as a part of a wider class. */
    boolean holdsNewline() {
        return holdsNewline;
    }

    boolean atEnd() {
        return at == text.length();
    }

    int peek() {
        return atEnd() ? END : text.codePointAt(at);
    }

    int next() {
        int codePoint = peek();
        at += atEnd() ? 0 : Character.charCount(codePoint);
        return codePoint;
    }

    boolean take(String expected) {
        boolean found = text.startsWith(expected, at);
        at += found ? expected.length() : 0;
        return found;
    }

    /** Takes the text before the closer, and the closer; takes nothing if there is none. */
    @Nullable
    String takeThrough(String closer) {
        int end = text.indexOf(closer, at);
        if (end < 0) {
            return null;
        }
        String taken = text.substring(at, end);
        at = end + closer.length();
        return taken;
    }

    /** Takes up to {@code maxDigits} ASCII digits. Gives -1 if there are none; a huge number stays huge. */
    int takeNumber(int radix, int maxDigits) {
        int start = at;
        long value = 0;
        while (at - start < maxDigits && peek() < 0x80 && Character.digit(peek(), radix) >= 0) {
            value = Math.min(Integer.MAX_VALUE, value * radix + Character.digit(next(), radix));
        }
        return at == start ? -1 : (int) value;
    }

    Failure error(int position, String problem) {
        return Failure.badInput("the regex is wrong at position " + (offsetInQuery + position + 1) + " of the query: "
                + problem + "; to search for the text itself, put it in quotes");
    }

    Regex literal(int codePoint, boolean ignoreCase) {
        holdsNewline |= codePoint == '\n';
        return Regex.character(codePoint, ignoreCase);
    }

    /** Reads one character, escaped or not. */
    int character() {
        int start = at;
        if (!take("\\")) {
            return next();
        }
        int letter = next();
        int control = "afnrtv".indexOf(letter);
        if (control >= 0) {
            return "\007\f\n\r\t\013".charAt(control);
        }
        if (letter == 'x') {
            return hexadecimal(start);
        }
        if (letter == '0' || (letter >= '1' && letter <= '7' && peek() >= '0' && peek() <= '7')) {
            at--;
            return takeNumber(8, 3);
        }
        if (letter == END) {
            throw error(start, "it ends in a backslash");
        }
        if (letter >= '1' && letter <= '9') {
            throw error(start, "RE2 has no backreferences");
        }
        if (Character.isLetterOrDigit(letter)) {
            throw error(start, "\\" + Character.toString(letter) + " is not an escape that RE2 knows here");
        }
        return letter;
    }

    private int hexadecimal(int start) {
        boolean braced = take("{");
        int value = takeNumber(16, braced ? Integer.MAX_VALUE : 2);
        if (value < 0 || value > Character.MAX_CODE_POINT || !(braced ? take("}") : at == start + 4)) {
            throw error(start, "\\x needs two hexadecimal digits, or a code point in braces");
        }
        return value;
    }

    /** Reads an escape such as {@code \w} or {@code \p{Greek}}, if one is next. */
    @Nullable
    CodePointSet classEscape(boolean ignoreCase) {
        int start = at;
        int letter = take("\\") ? next() : END;
        boolean negated = letter >= 'A' && letter <= 'Z';
        if (letter == 'p' || letter == 'P') {
            String name = take("{") ? takeThrough("}") : atEnd() ? null : Character.toString(next());
            return unicodeClasses.computeIfAbsent((ignoreCase ? "i" : "") + text.substring(start, at), _ -> {
                boolean caret = name != null && name.startsWith("^");
                CodePointSet set = name == null ? null : NamedClasses.unicode(name.substring(caret ? 1 : 0));
                if (set == null) {
                    throw error(start, "\\p needs a Unicode category or script, such as \\pL or \\p{Greek}");
                }
                return adjusted(set, ignoreCase, negated != caret);
            });
        }
        CodePointSet set = NamedClasses.perl(negated ? letter | 0x20 : letter);
        if (set == null) {
            at = start;
            return null;
        }
        return adjusted(set, ignoreCase, negated);
    }

    /** Reads a class whose {@code [} is taken. */
    CodePointSet bracketClass(boolean ignoreCase) {
        int start = at - 1;
        boolean negated = take("^");
        Set<CodePointSet> parts = new HashSet<>();
        do {
            if (atEnd()) {
                throw error(start, "this [ is never closed");
            }
            CodePointSet named = posixClass(ignoreCase);
            if (named == null) {
                named = classEscape(ignoreCase);
            }
            parts.add(named != null ? named : adjusted(range(negated), ignoreCase, false));
        } while (!take("]"));
        CodePointSet.Builder members = new CodePointSet.Builder();
        parts.forEach(members::add);
        return adjusted(members.build(), false, negated);
    }

    private CodePointSet range(boolean negated) {
        int start = at;
        int first = character();
        if (text.startsWith("-]", at) || at + 1 >= text.length() || !take("-")) {
            holdsNewline |= first == '\n' && !negated;
            return CodePointSet.of(first);
        }
        int last = character();
        if (last < first) {
            throw error(start, "this range runs backwards");
        }
        return CodePointSet.ofRanges(first, last);
    }

    private @Nullable CodePointSet posixClass(boolean ignoreCase) {
        int start = at;
        String name = take("[:") ? takeThrough(":]") : null;
        if (name == null) {
            at = start;
            return null;
        }
        boolean negated = name.startsWith("^");
        CodePointSet set = NamedClasses.posix(name.substring(negated ? 1 : 0));
        if (set == null) {
            throw error(start, "this is not a POSIX class, such as [:alpha:]");
        }
        return adjusted(set, ignoreCase, negated);
    }

    /** Case comes before negation, so that {@code (?i)[^k]} matches no kind of k. */
    private static CodePointSet adjusted(CodePointSet set, boolean ignoreCase, boolean negated) {
        CodePointSet cased = ignoreCase ? CaseFolding.inAnyCase(set) : set;
        return negated ? cased.complement() : cased;
    }
}
