package dev.sextant.query;

import dev.sextant.model.Deadline;
import java.util.List;

/**
 * In any case, k is also the Kelvin sign and s the long s. They are longer than a byte, which would rule out a byte
 * search for most words. Hardly any text holds them, so such text alone takes the slow way.
 */
record RareLetterFinder(Finder usual, Finder thorough) implements Finder {
    private static final Needle KELVIN_SIGN = Needle.of(CaseFolding.KELVIN_SIGN);
    private static final Needle LONG_S = Needle.of(CaseFolding.LONG_S);

    static boolean isNeededFor(Regex regex) {
        return switch (regex) {
            case Regex.Chars(CodePointSet set) -> isAsciiButForRareLetters(set);
            case Regex.Assertion _ -> false;
            case Regex.Sequence(List<Regex> parts) -> parts.stream().anyMatch(RareLetterFinder::isNeededFor);
            case Regex.Choice(List<Regex> options) -> options.stream().anyMatch(RareLetterFinder::isNeededFor);
            case Regex.Repeat repeat -> isNeededFor(repeat.body());
        };
    }

    static Regex withoutRareLetters(Regex leaf) {
        return leaf instanceof Regex.Chars(CodePointSet set) && isAsciiButForRareLetters(set)
                ? new Regex.Chars(withoutRareLetters(set))
                : leaf;
    }

    private static CodePointSet withoutRareLetters(CodePointSet set) {
        return set.without(CaseFolding.KELVIN_SIGN).without(CaseFolding.LONG_S);
    }

    private static boolean isAsciiButForRareLetters(CodePointSet set) {
        return (set.max() == CaseFolding.KELVIN_SIGN || set.max() == CaseFolding.LONG_S)
                && withoutRareLetters(set).max() < 0x80;
    }

    @Override
    public void find(byte[] text, int from, int to, MatchSink out, Deadline deadline) {
        boolean rare = !ByteSearch.FASTEST.isAscii(text, from, to)
                && (KELVIN_SIGN.indexIn(text, from, to) >= 0 || LONG_S.indexIn(text, from, to) >= 0);
        (rare ? thorough : usual).find(text, from, to, out, deadline);
    }
}
