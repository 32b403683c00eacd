package dev.sextant.query;

import dev.sextant.model.Deadline;

/** A way to do {@link TextPattern#find}, safe to share between threads. */
interface Finder {
    void find(byte[] text, int from, int to, MatchSink out, Deadline deadline);

    /** The quickest finder for the regex. */
    static Finder of(Regex regex, boolean spansLines) {
        Regex plain = regex.mapLeaves(RareLetterFinder::withoutRareLetters);
        Finder finder = LiteralFinder.of(plain);
        if (finder == null) {
            finder = new RegexFinder(plain, spansLines);
        }
        return RareLetterFinder.isNeededFor(regex)
                ? new RareLetterFinder(finder, new RegexFinder(regex, spansLines))
                : finder;
    }
}
