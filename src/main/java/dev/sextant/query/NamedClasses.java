package dev.sextant.query;

import static dev.sextant.query.CodePointSet.ofRanges;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The character classes that RE2 knows by name. Each look-up gives null for a name that is none. */
final class NamedClasses {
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
        try {
            boolean isCategory = name.length() <= 2 && !name.equals("Yi");
            return isCategory ? category(name) : Scripts.MEMBERS.get(Character.UnicodeScript.forName(name));
        } catch (IllegalArgumentException unknownScript) {
            return null;
        }
    }

    private static @Nullable CodePointSet category(String name) {
        CodePointSet.Builder members = new CodePointSet.Builder();
        Categories.MEMBERS.forEach((category, set) -> {
            // RE2 has no class of unassigned characters.
            if (!name.isEmpty() && category.startsWith(name) && !category.equals("Cn")) {
                members.add(set);
            }
        });
        CodePointSet set = members.build();
        return set.rangeCount() == 0 ? null : set;
    }

    /** Like {@link Scripts}, a class of its own, so that only a query that needs it pays for the scan, and once. */
    private static final class Categories {
        /** Unicode's name for each value of {@link Character#getType}, in order. No type has the value 17. */
        private static final String[] NAMES =
                "Cn Lu Ll Lt Lm Lo Mn Me Mc Nd Nl No Zs Zl Zp Cc Cf -- Co Cs Pd Ps Pe Pc Po Sm Sc Sk So Pi Pf"
                        .split(" ", -1);

        static final Map<String, CodePointSet> MEMBERS = groupedBy(codePoint -> NAMES[Character.getType(codePoint)]);
    }

    private static final class Scripts {
        static final Map<Character.UnicodeScript, CodePointSet> MEMBERS = groupedBy(Character.UnicodeScript::of);
    }

    private static <K> Map<K, CodePointSet> groupedBy(IntFunction<K> property) {
        Map<K, CodePointSet.Builder> builders = new HashMap<>();
        for (int first = 0; first <= Character.MAX_CODE_POINT; ) {
            K value = property.apply(first);
            int end = first + 1;
            while (end <= Character.MAX_CODE_POINT && property.apply(end).equals(value)) {
                end++;
            }
            builders.computeIfAbsent(value, _ -> new CodePointSet.Builder()).add(first, end - 1);
            first = end;
        }
        Map<K, CodePointSet> sets = new HashMap<>();
        builders.forEach((value, builder) -> sets.put(value, builder.build()));
        return sets;
    }
}
