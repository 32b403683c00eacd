package dev.sextant.query;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A regular expression over characters. Literals and globs become one too, and case is already spelt out in its sets. */
sealed interface Regex {
    int UNBOUNDED = -1;

    record Chars(CodePointSet set) implements Regex {}

    /** No part is itself a sequence. With no parts, it matches the empty text. */
    record Sequence(List<Regex> parts) implements Regex {}

    /** An earlier option is preferred. */
    record Choice(List<Regex> options) implements Regex {}

    record Repeat(Regex body, int min, int max, boolean greedy) implements Regex {}

    /** A condition on the two sides of a position. */
    enum Assertion implements Regex {
        TEXT_START,
        TEXT_END,
        LINE_START,
        LINE_END,
        WORD_BOUNDARY,
        NO_WORD_BOUNDARY,
        NO_WORD_BEFORE,
        NO_WORD_AFTER;

        boolean holds(Neighbour before, Neighbour after) {
            return switch (this) {
                case TEXT_START -> before == Neighbour.EDGE;
                case TEXT_END -> after == Neighbour.EDGE;
                case LINE_START -> before == Neighbour.EDGE || before == Neighbour.NEWLINE;
                case LINE_END -> after == Neighbour.EDGE || after == Neighbour.NEWLINE;
                case WORD_BOUNDARY -> (before == Neighbour.WORD) != (after == Neighbour.WORD);
                case NO_WORD_BOUNDARY -> (before == Neighbour.WORD) == (after == Neighbour.WORD);
                case NO_WORD_BEFORE -> before != Neighbour.WORD;
                case NO_WORD_AFTER -> after != Neighbour.WORD;
            };
        }
    }

    static Regex character(int codePoint, boolean ignoreCase) {
        CodePointSet set = CodePointSet.of(codePoint);
        return new Chars(ignoreCase ? CaseFolding.inAnyCase(set) : set);
    }

    static Regex literal(String text, boolean ignoreCase) {
        List<Regex> characters = new ArrayList<>(text.length());
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            characters.add(character(text.codePointAt(at), ignoreCase));
        }
        return sequence(characters);
    }

    static Regex anyNumberOf(CodePointSet set) {
        return new Repeat(new Chars(set), 0, UNBOUNDED, true);
    }

    static Regex sequence(Regex... parts) {
        return sequence(List.of(parts));
    }

    static Regex sequence(List<Regex> parts) {
        List<Regex> flat = new ArrayList<>(parts.size());
        for (Regex part : parts) {
            if (part instanceof Sequence inner) {
                flat.addAll(inner.parts());
            } else {
                flat.add(part);
            }
        }
        return flat.size() == 1 ? flat.getFirst() : new Sequence(flat);
    }

    static Regex choice(List<Regex> options) {
        return options.size() == 1 ? options.getFirst() : new Choice(options);
    }

    /** What this matches one after the other: a sequence's parts, or else itself. */
    default List<Regex> steps() {
        return this instanceof Sequence sequence ? sequence.parts() : List.of(this);
    }

    default boolean canBeEmpty() {
        return switch (this) {
            case Chars _ -> false;
            case Assertion _ -> true;
            case Sequence(List<Regex> parts) -> parts.stream().allMatch(Regex::canBeEmpty);
            case Choice(List<Regex> options) -> options.stream().anyMatch(Regex::canBeEmpty);
            case Repeat repeat -> repeat.min() == 0 || repeat.body().canBeEmpty();
        };
    }

    /** A copy with each set and assertion replaced. */
    default Regex mapLeaves(UnaryOperator<Regex> change) {
        return switch (this) {
            case Chars _, Assertion _ -> change.apply(this);
            case Sequence(List<Regex> parts) -> new Sequence(mapLeaves(parts, change));
            case Choice(List<Regex> options) -> new Choice(mapLeaves(options, change));
            case Repeat(Regex body, int min, int max, boolean greedy) ->
                new Repeat(body.mapLeaves(change), min, max, greedy);
        };
    }

    private static List<Regex> mapLeaves(List<Regex> parts, UnaryOperator<Regex> change) {
        List<Regex> changed = new ArrayList<>(parts.size());
        for (Regex part : parts) {
            changed.add(part.mapLeaves(change));
        }
        return changed;
    }
}
