package dev.sextant.query;

import java.util.stream.IntStream;

/** Unicode simple case folding: two characters are equal in any case when they fold to the same one. */
public final class CaseFolding {
    static final int KELVIN_SIGN = 0x212A;
    static final int LONG_S = 0x17F;
    private static final int DOTTED_CAPITAL_I = 0x130;
    private static final int DOTLESS_I = 0x131;

    private CaseFolding() {}

    public static int fold(int codePoint) {
        if (codePoint < 0x80) {
            return codePoint >= 'A' && codePoint <= 'Z' ? codePoint | 0x20 : codePoint;
        }
        if (codePoint == DOTTED_CAPITAL_I || codePoint == DOTLESS_I) {
            return codePoint; // only Turkish rules pair these with an i
        }
        return Character.toLowerCase(Character.toUpperCase(codePoint));
    }

    public static String fold(String text) {
        StringBuilder folded = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); ) {
            int codePoint = text.codePointAt(at);
            folded.appendCodePoint(fold(codePoint));
            at += Character.charCount(codePoint);
        }
        return folded.toString();
    }

    /** Whether the text has no capital, so that a search for it ignores case. */
    static boolean isLowerCase(String text) {
        for (int at = 0; at < text.length(); ) {
            int codePoint = text.codePointAt(at);
            if (Character.toLowerCase(codePoint) != codePoint) {
                return false;
            }
            at += Character.charCount(codePoint);
        }
        return true;
    }

    /** The characters that equal one of these in any case. */
    static CodePointSet inAnyCase(CodePointSet set) {
        CodePointSet.Builder result = new CodePointSet.Builder().add(set);
        if (set.max() < 0x80) {
            for (int lower = 'a'; lower <= 'z'; lower++) {
                if (set.contains(lower) || set.contains(lower ^ 0x20)) {
                    result.add(lower).add(lower ^ 0x20);
                    if (lower == 'k' || lower == 's') {
                        result.add(lower == 'k' ? KELVIN_SIGN : LONG_S);
                    }
                }
            }
            return result.build();
        }
        if (set.size() == 1 && !hasCase(set.max())) {
            return set;
        }
        for (int i = 0; i < Foldable.FROM.length; i++) {
            if (set.contains(Foldable.FROM[i])) {
                result.add(Foldable.TO[i]);
            }
        }
        CodePointSet withFolded = result.build();
        for (int i = 0; i < Foldable.FROM.length; i++) {
            if (withFolded.contains(Foldable.TO[i])) {
                result.add(Foldable.FROM[i]);
            }
        }
        return result.build();
    }

    private static boolean hasCase(int codePoint) {
        return Character.isLowerCase(codePoint) || Character.isUpperCase(codePoint) || Character.isTitleCase(codePoint);
    }

    /** Every character that folding changes. A class of its own, so that only a query outside ASCII pays for the scan. */
    private static final class Foldable {
        private static final int END_OF_CASED_PLANES = 0x20000;
        static final int[] FROM = IntStream.range(0, END_OF_CASED_PLANES)
                .filter(c -> fold(c) != c)
                .toArray();
        static final int[] TO = IntStream.of(FROM).map(CaseFolding::fold).toArray();
    }
}
