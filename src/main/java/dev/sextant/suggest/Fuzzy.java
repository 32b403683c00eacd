package dev.sextant.suggest;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Finds typed letters in a name, in order and in any case, and scores the best way to place them: in runs, and at the
 * starts of words. For one thread.
 */
final class Fuzzy {
    static final int NO_MATCH = Integer.MIN_VALUE / 2;

    private static final int LONGEST_TEXT = 512;
    private static final int AT_START = 56;
    private static final int IN_A_RUN = 40;
    private static final int AT_WORD = 30;
    private static final int INSIDE_WORD = -16;
    private static final int SAME_CASE = 1;
    private static final int SAME_CAPITAL = 12;
    private static final int UNBROKEN = 24;
    private static final int WHOLE = 44;
    private static final int ALL_BUT_EXTENSION = 38;
    private static final int MOST_FOR_LENGTH = 40;

    private final String typed;
    private final char[] letters;

    /** By letter and by place in the text: the best score with that letter there. */
    private final int[][] best;

    Fuzzy(String typed) {
        this.typed = typed;
        this.letters = new char[typed.length()];
        for (int i = 0; i < letters.length; i++) {
            letters[i] = lower(typed.charAt(i));
        }
        this.best = new int[letters.length][LONGEST_TEXT];
    }

    /** Whether most letters of a match are in runs or start words. Others are met by chance, in any long name. */
    boolean isGood(int score) {
        return score >= letters.length * IN_A_RUN / 2 - MOST_FOR_LENGTH;
    }

    /** Of the text from an offset on. Higher is better, and scores for one typed text can be compared. */
    int score(String text, int from) {
        int length = text.length() - from;
        int forLength = -Math.min(length - letters.length, MOST_FOR_LENGTH);
        if (length > LONGEST_TEXT || lettersIn(text, from, 0) < letters.length) {
            return NO_MATCH;
        }
        if (letters.length == 0) {
            return 0;
        }
        fill(text, from);
        boolean isPrefix = text.regionMatches(true, from, typed, 0, letters.length);
        int end = from + letters.length;
        int forWhole = !isPrefix ? 0 : end == text.length() ? WHOLE : text.charAt(end) == '.' ? ALL_BUT_EXTENSION : 0;
        int last = bestBefore(letters.length - 1, length);
        boolean isUnbroken = text.regionMatches(true, from + last + 1 - letters.length, typed, 0, letters.length);
        return best[letters.length - 1][last] + forLength + forWhole + (isUnbroken ? UNBROKEN : 0);
    }

    /** Where the letters stand in a text that matches. */
    BitSet places(String text, int from) {
        BitSet places = new BitSet();
        if (score(text, from) == NO_MATCH || letters.length == 0) {
            return places;
        }
        int at = bestBefore(letters.length - 1, text.length() - from);
        for (int letter = letters.length - 1; letter > 0; letter--) {
            places.set(from + at);
            int inRun = best[letter - 1][at - 1] + IN_A_RUN + forCase(letter, text.charAt(from + at));
            at = best[letter][at] == inRun ? at - 1 : bestBefore(letter - 1, at);
        }
        places.set(from + at);
        return places;
    }

    /** Whether the letters are in the two texts joined, which is cheaper to ask than to join them. */
    boolean isIn(String start, String end) {
        return lettersIn(end, 0, lettersIn(start, 0, 0)) == letters.length;
    }

    private int lettersIn(String text, int from, int foundBefore) {
        int found = foundBefore;
        for (int at = from; at < text.length() && found < letters.length; at++) {
            found += lower(text.charAt(at)) == letters[found] ? 1 : 0;
        }
        return found;
    }

    private void fill(String text, int from) {
        int length = text.length() - from;
        for (int letter = 0; letter < letters.length; letter++) {
            int[] row = best[letter];
            Arrays.fill(row, 0, length, NO_MATCH);
            int earlier = letter == 0 ? 0 : NO_MATCH;
            for (int at = letter; at < length; at++) {
                int adjacent = letter == 0 ? NO_MATCH : best[letter - 1][at - 1];
                earlier = Math.max(earlier, adjacent);
                char character = text.charAt(from + at);
                if (earlier != NO_MATCH && lower(character) == letters[letter]) {
                    int jump = at == 0 ? AT_START : startsWord(text, from + at) ? AT_WORD : INSIDE_WORD;
                    row[at] = Math.max(adjacent + IN_A_RUN, earlier + jump) + forCase(letter, character);
                }
            }
        }
    }

    private int forCase(int letter, char character) {
        return typed.charAt(letter) != character ? 0 : character == letters[letter] ? SAME_CASE : SAME_CAPITAL;
    }

    /** Of equal places the last, which in a path is nearer the file's name. */
    private int bestBefore(int letter, int end) {
        int found = 0;
        for (int at = 1; at < end; at++) {
            found = best[letter][at] >= best[letter][found] ? at : found;
        }
        return found;
    }

    /** The I of {@code DBImpl} does, and so does punctuation. */
    private static boolean startsWord(String text, int at) {
        char character = text.charAt(at);
        char before = text.charAt(at - 1);
        if (!Character.isLetterOrDigit(before) || !Character.isLetterOrDigit(character)) {
            return true;
        }
        if (Character.isUpperCase(character)) {
            return !Character.isUpperCase(before)
                    || (at + 1 < text.length() && Character.isLowerCase(text.charAt(at + 1)));
        }
        return Character.isDigit(character) != Character.isDigit(before);
    }

    private static char lower(char character) {
        return character >= 0x80
                ? Character.toLowerCase(character)
                : character >= 'A' && character <= 'Z' ? (char) (character | 0x20) : character;
    }
}
