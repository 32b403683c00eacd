package dev.sextant.query;

import java.util.ArrayList;
import java.util.List;

/** Works out the strings and words that every match of a regex holds, from those of its parts. */
final class Planner {
    private static final int MAX_CLASS_SIZE = 10;
    private static final int MAX_COPIES = 8;

    /** What is known of a part's matches. */
    private sealed interface Facts {
        Fragments start();

        Fragments end();

        Plan plan();
    }

    /** Each match is one of these. */
    private record Exactly(Fragments whole) implements Facts {
        @Override
        public Fragments start() {
            return whole;
        }

        @Override
        public Fragments end() {
            return whole;
        }

        @Override
        public Plan plan() {
            return whole.plan();
        }
    }

    /** Each match starts and ends so, and satisfies the inner plan. The ends wait to be joined to their neighbours. */
    private record Partly(Fragments start, Plan inner, Fragments end) implements Facts {
        @Override
        public Plan plan() {
            return Plans.and(List.of(start.plan(), inner, end.plan()));
        }
    }

    private static final Facts NOTHING_KNOWN = new Partly(Fragments.EMPTY, Plans.EVERYTHING, Fragments.EMPTY);
    private static final Facts EMPTY = new Exactly(Fragments.EMPTY);
    private static final Facts BREAK = new Exactly(Fragments.of(Fragments.BREAK));

    private Planner() {}

    static Plan plan(Regex regex) {
        if (regex instanceof Regex.Choice(List<Regex> options)) {
            return Plans.or(options.stream().map(Planner::plan).toList());
        }
        Plan plan = facts(regex).plan();
        return Plans.isSelective(plan) ? plan : Plans.and(List.of(WordShape.plan(regex), plan));
    }

    private static Facts facts(Regex regex) {
        return switch (regex) {
            case Regex.Chars(CodePointSet set) -> characters(set);
            case Regex.Assertion assertion -> assertion == Regex.Assertion.NO_WORD_BOUNDARY ? EMPTY : BREAK;
            case Regex.Sequence(List<Regex> parts) -> {
                Facts facts = EMPTY;
                for (Regex part : parts) {
                    facts = join(facts, facts(part));
                }
                yield facts;
            }
            case Regex.Choice(List<Regex> options) ->
                choice(options.stream().map(Planner::facts).toList());
            case Regex.Repeat repeat -> repeat(repeat);
        };
    }

    private static Facts characters(CodePointSet set) {
        int size = set.size();
        if (size > 3 && WordShape.holdsNoWordCharacter(set)) {
            return BREAK;
        }
        if (size > 2 * MAX_CLASS_SIZE) {
            return NOTHING_KNOWN;
        }
        List<String> folded = new ArrayList<>();
        for (int member : set.members()) {
            // No text holds a surrogate, and as a string it could pair up with its neighbour.
            if (Character.getType(member) != Character.SURROGATE) {
                folded.add(Character.toString(CaseFolding.fold(member)));
            }
        }
        Fragments members = Fragments.of(folded);
        return members.strings().size() <= MAX_CLASS_SIZE ? new Exactly(members) : NOTHING_KNOWN;
    }

    private static Facts join(Facts left, Facts right) {
        Plan leftInner = left instanceof Partly partly ? partly.inner() : Plans.EVERYTHING;
        Plan rightInner = right instanceof Partly partly ? partly.inner() : Plans.EVERYTHING;
        if (!left.end().canPrecede(right.start())) {
            Plan leftEnd = left instanceof Partly ? left.end().plan() : Plans.EVERYTHING;
            Plan rightStart = right instanceof Partly ? right.start().plan() : Plans.EVERYTHING;
            return new Partly(
                    left.start(), Plans.and(List.of(leftInner, leftEnd, rightStart, rightInner)), right.end());
        }
        Fragments seam = left.end().then(right.start());
        if (left instanceof Exactly) {
            return right instanceof Exactly ? new Exactly(seam) : new Partly(seam, rightInner, right.end());
        }
        if (right instanceof Exactly) {
            return new Partly(left.start(), leftInner, seam);
        }
        return new Partly(left.start(), Plans.and(List.of(leftInner, seam.plan(), rightInner)), right.end());
    }

    private static Facts choice(List<Facts> options) {
        Fragments starts = Fragments.of(List.of());
        Fragments ends = starts;
        for (Facts option : options) {
            starts = starts.isSmall() ? starts.or(option.start()) : starts;
            ends = ends.isSmall() ? ends.or(option.end()) : ends;
        }
        if (starts.isSmall() && options.stream().allMatch(Exactly.class::isInstance)) {
            return new Exactly(starts);
        }
        return new Partly(
                starts.isSmall() ? starts : Fragments.EMPTY,
                Plans.or(options.stream().map(Facts::plan).toList()),
                ends.isSmall() ? ends : Fragments.EMPTY);
    }

    private static Facts repeat(Regex.Repeat repeat) {
        if (repeat.max() == 0) {
            return EMPTY;
        }
        Facts body = facts(repeat.body());
        boolean repeatsToItself = body instanceof Exactly(Fragments whole) && whole.isOnlyBreak();
        if (repeat.max() == 1 || repeatsToItself) {
            return repeat.min() == 0 ? choice(List.of(body, EMPTY)) : body;
        }
        if (repeat.min() == 0) {
            return NOTHING_KNOWN;
        }
        int copies = Math.min(repeat.min(), MAX_COPIES);
        Facts least = body;
        for (int i = 1; i < copies; i++) {
            least = join(least, body);
        }
        if (copies == repeat.max() || least instanceof Partly) {
            return least;
        }
        return new Partly(least.start(), Plans.EVERYTHING, least.end());
    }
}
