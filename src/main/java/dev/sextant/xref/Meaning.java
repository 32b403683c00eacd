package dev.sextant.xref;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What one occurrence of a name stands for.
 *
 * @param likely the symbols that it is counted as a reference to; more than one where they tie
 * @param possible others that only a compiler could rule out; it is a textual match of these
 * @param defining whether the occurrence is itself a definition or a declaration
 */
record Meaning(List<Candidate> likely, List<Candidate> possible, Precision precision, boolean defining) {
    static final Meaning UNKNOWN = undecided(List.of());

    static Meaning definitionOf(Candidate symbol) {
        return new Meaning(List.of(symbol), List.of(), symbol.precision(), true);
    }

    static Meaning byScope(Candidate symbol) {
        return new Meaning(List.of(symbol), List.of(), Precision.SYNTAX, false);
    }

    static Meaning undecided(List<Candidate> possible) {
        return new Meaning(List.of(), possible, Precision.NAME, false);
    }

    /** Narrowed to a member of a class with the type's name, if one is possible: one in scope, and then the nearest. */
    Meaning inClass(Receiver.Type type, String path) {
        return possible.stream()
                .filter(it -> it.isMember() && Names.endsWith(it.container(), type.name()))
                .min(Comparator.comparing((Candidate it) -> !type.isInScope(it.container()))
                        .thenComparingInt(it -> it.rankFrom(path)))
                .map(member -> new Meaning(List.of(member), List.of(), Precision.NAME, false))
                .orElse(this);
    }

    /** The symbol, where no other has as good a claim. */
    Optional<Candidate> sole() {
        List<Candidate> best = likely.isEmpty() ? possible : likely;
        return best.size() == 1 ? Optional.of(best.getFirst()) : Optional.empty();
    }
}
