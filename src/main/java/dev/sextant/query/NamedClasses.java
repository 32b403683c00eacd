package dev.sextant.query;

import static dev.sextant.query.CodePointSet.ofRanges;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The character classes that RE2 knows by name. Each look-up gives null for a name that is none. */
final class NamedClasses {
    /** Unicode's name for each value of {@link Character#getType}, in order. No type has the value 17. */
    private static final String[] CATEGORIES =
            "Cn Lu Ll Lt Lm Lo Mn Me Mc Nd Nl No Zs Zl Zp Cc Cf -- Co Cs Pd Ps Pe Pc Po Sm Sc Sk So Pi Pf"
                    .split(" ", -1);

    private static final Map<Object, CodePointSet> SCANNED = new ConcurrentHashMap<>();

    private NamedClasses() {}

    /** The class of {@code \d}, {@code \s} or {@code \w}. */
    static @Nullable CodePointSet perl(int letter) {
        return switch (letter) {
            case 'd' -> ofRanges('0', '9');
            case 's' -> ofRanges('\t', '\n', '\f', '\r', ' ', ' ');
            case 'w' -> CodePointSet.WORD;
            default -> null;
        };
    }

    static @Nullable CodePointSet posix(String name) {
        return switch (name) {
            case "alnum" -> ofRanges('0', '9', 'A', 'Z', 'a', 'z');
            case "alpha" -> ofRanges('A', 'Z', 'a', 'z');
            case "ascii" -> ofRanges(0, 0x7F);
            case "blank" -> ofRanges('\t', '\t', ' ', ' ');
            case "cntrl" -> ofRanges(0, 0x1F, 0x7F, 0x7F);
            case "digit" -> ofRanges('0', '9');
            case "graph" -> ofRanges('!', '~');
            case "lower" -> ofRanges('a', 'z');
            case "print" -> ofRanges(' ', '~');
            case "punct" -> ofRanges('!', '/', ':', '@', '[', '`', '{', '~');
            case "space" -> ofRanges('\t', '\r', ' ', ' ');
            case "upper" -> ofRanges('A', 'Z');
            case "word" -> CodePointSet.WORD;
            case "xdigit" -> ofRanges('0', '9', 'A', 'F', 'a', 'f');
            default -> null;
        };
    }

    /** A general category, such as {@code L} or {@code Lu}, or a script, such as {@code Greek}. */
    static @Nullable CodePointSet unicode(String name) {
        if (name.equals("Any")) {
            return CodePointSet.ALL;
        }
        int types = typesOf(name);
        if (types != 0) {
            return scan(types, codePoint -> (types >> Character.getType(codePoint) & 1) != 0);
        }
        try {
            Character.UnicodeScript script = Character.UnicodeScript.forName(name);
            return scan(script, codePoint -> Character.UnicodeScript.of(codePoint) == script);
        } catch (IllegalArgumentException unknownScript) {
            return null;
        }
    }

    private static int typesOf(String category) {
        int types = 0;
        if (!category.isEmpty() && Character.isLetter(category.charAt(0))) {
            for (int type = 1; type < CATEGORIES.length; type++) { // RE2 has no class of unassigned characters
                types |= CATEGORIES[type].startsWith(category) ? 1 << type : 0;
            }
        }
        return types;
    }

    private static CodePointSet scan(Object key, IntPredicate isMember) {
        return SCANNED.computeIfAbsent(key, _ -> {
            CodePointSet.Builder members = new CodePointSet.Builder();
            int first = 0;
            for (int codePoint = 0; codePoint <= Character.MAX_CODE_POINT; codePoint++) {
                if (!isMember.test(codePoint)) {
                    members.add(first, codePoint - 1);
                    first = codePoint + 1;
                }
            }
            return members.add(first, Character.MAX_CODE_POINT).build();
        });
    }
}
