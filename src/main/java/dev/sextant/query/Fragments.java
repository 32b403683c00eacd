package dev.sextant.query;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A few folded strings, one of which the text holds at some place. Within one, {@link #BREAK} stands for a stretch,
 * perhaps empty, that no word reaches into or across: that is how a string comes to hold whole words.
 */
final class Fragments {
    static final String BREAK = "\n";
    static final Fragments EMPTY = of("");

    private static final int MAX_STRINGS = 16;
    private static final int FEW_STRINGS = 4;
    private static final int TELLING_LENGTH = 5;

    private final Set<String> strings;

    private Fragments(Set<String> strings) {
        this.strings = strings;
    }

    static Fragments of(String string) {
        return new Fragments(Set.of(string));
    }

    static Fragments of(Collection<String> strings) {
        return new Fragments(new LinkedHashSet<>(strings));
    }

    Set<String> strings() {
        return strings;
    }

    boolean isSmall() {
        return strings.size() <= MAX_STRINGS;
    }

    boolean isOnlyBreak() {
        return strings.size() == 1 && strings.contains(BREAK);
    }

    boolean canPrecede(Fragments next) {
        return strings.size() * next.strings.size() <= MAX_STRINGS;
    }

    Fragments then(Fragments next) {
        Set<String> joined = new LinkedHashSet<>();
        for (String first : strings) {
            for (String second : next.strings) {
                joined.add(
                        first.concat(first.endsWith(BREAK) && second.startsWith(BREAK) ? second.substring(1) : second));
            }
        }
        return new Fragments(joined);
    }

    Fragments or(Fragments others) {
        Set<String> all = new LinkedHashSet<>(strings);
        all.addAll(others.strings);
        return new Fragments(all);
    }

    Plan plan() {
        if (strings.size() > FEW_STRINGS) {
            // Many strings cost many look-ups, and add little to a long part that they share.
            String start = sharedEnd(true);
            String end = sharedEnd(false);
            if (Math.max(start.length(), end.length()) > TELLING_LENGTH) {
                return Plans.and(List.of(planOf(start), planOf(end)));
            }
        }
        List<Plan> options = new ArrayList<>();
        for (String string : strings) {
            if (!holdsAnother(string)) {
                options.add(planOf(string));
            }
        }
        return Plans.or(options);
    }

    private boolean holdsAnother(String string) {
        for (String other : strings) {
            if (other.length() < string.length() && string.contains(other)) {
                return true;
            }
        }
        return false;
    }

    private String sharedEnd(boolean atStart) {
        String shared = strings.iterator().next();
        for (String string : strings) {
            while (!(atStart ? string.startsWith(shared) : string.endsWith(shared))) {
                shared = atStart
                        ? shared.substring(0, shared.offsetByCodePoints(shared.length(), -1))
                        : shared.substring(shared.offsetByCodePoints(0, 1));
            }
        }
        return shared;
    }

    private static Plan planOf(String string) {
        List<Plan> parts = new ArrayList<>();
        for (int start = 0; start < string.length(); ) {
            int found = string.indexOf(BREAK, start);
            int end = found < 0 ? string.length() : found;
            String piece = string.substring(start, end);
            List<String> words = wholeWords(piece, start > 0, found >= 0);
            boolean isOneByte = piece.length() == 1 && piece.charAt(0) < 0x80;
            if (!piece.isEmpty() && !isOneByte && !words.contains(piece)) {
                parts.add(new Plan.Substring(piece));
            }
            for (String word : words) {
                parts.add(new Plan.Word(word));
            }
            start = end + 1;
        }
        return Plans.and(parts);
    }

    private static List<String> wholeWords(String piece, boolean afterBreak, boolean beforeBreak) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int end = 0; end <= piece.length(); end++) {
            if (end == piece.length() || !Neighbour.isWord(piece.charAt(end))) {
                if (start < end && (start > 0 || afterBreak) && (end < piece.length() || beforeBreak)) {
                    words.add(piece.substring(start, end));
                }
                start = end + 1;
            }
        }
        return words;
    }
}
