package dev.sextant.query;

import dev.sextant.model.Deadline;
import dev.sextant.query.Regex.Assertion;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a fixed string, with at most an assertion at each end, by byte search alone. */
record LiteralFinder(
        @Nullable Assertion atStart,
        Needle needle,
        @Nullable Assertion atEnd) implements Finder {
    /** Null if the regex is more than that. */
    static @Nullable LiteralFinder of(Regex regex) {
        List<Regex> steps = regex.steps();
        Assertion atStart = steps.size() > 1 && steps.getFirst() instanceof Assertion first ? first : null;
        Assertion atEnd = steps.size() > 1 && steps.getLast() instanceof Assertion last ? last : null;
        List<CodePointSet> characters = new ArrayList<>();
        for (Regex step : steps.subList(atStart == null ? 0 : 1, steps.size() - (atEnd == null ? 0 : 1))) {
            if (!(step instanceof Regex.Chars(CodePointSet set)) || !Needle.fits(set)) {
                return null;
            }
            characters.add(set);
        }
        Needle needle = characters.isEmpty() ? null : Needle.of(characters);
        return needle != null && needle.isExact() ? new LiteralFinder(atStart, needle, atEnd) : null;
    }

    @Override
    public void find(byte[] text, int from, int to, MatchSink out, Deadline deadline) {
        int checked = from;
        for (int start = needle.indexIn(text, from, to, deadline); start >= 0; ) {
            int end = start + needle.length();
            boolean matches = holds(atStart, text, from, to, start) && holds(atEnd, text, from, to, end);
            if (matches) {
                out.add(start, end);
            }
            if (start - checked > Clue.WINDOW) {
                checked = start;
                deadline.check();
            }
            start = needle.indexIn(text, matches ? end : start + 1, to, deadline);
        }
    }

    private static boolean holds(@Nullable Assertion assertion, byte[] text, int from, int to, int position) {
        return assertion == null
                || assertion.holds(Neighbour.before(text, position, from), Neighbour.after(text, position, to));
    }
}
