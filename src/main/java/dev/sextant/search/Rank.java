package dev.sextant.search;

import dev.sextant.model.Kind;
import dev.sextant.model.Prominence;
import dev.sextant.store.Labels;
import java.util.Comparator;
import java.util.function.ToIntFunction;

/**
 * How good a match is. A file has the rank of its best one.
 *
 * @param flaws orders the definitions within a stage, fewest first
 */
record Rank(Stage stage, int flaws) {
    static final Rank TOGETHER = new Rank(Stage.TOGETHER, 0);
    static final Rank WHOLE_WORD = new Rank(Stage.WHOLE_WORD, 0);
    static final Rank REST = new Rank(Stage.REST, 0);

    private static final int MISSPELT = 8;

    /** The order among files that define the name. A shorter path is nearer the heart of a project. */
    static Comparator<Verdict> definitionsOrder(ToIntFunction<Verdict> uses) {
        return Comparator.comparing((Verdict verdict) -> verdict.file().entry().role())
                .thenComparing(verdict -> verdict.rank().flaws() >= MISSPELT)
                .thenComparingInt(verdict -> -uses.applyAsInt(verdict))
                .thenComparingInt(verdict -> verdict.rank().flaws())
                .thenComparingLong(verdict -> verdict.file()
                        .entry()
                        .path()
                        .chars()
                        .filter(c -> c == '/')
                        .count())
                .thenComparingInt(verdict -> verdict.file().number());
    }

    static Rank of(Labels.Definition definition, boolean speltAsTyped) {
        int flaws = (speltAsTyped ? 0 : MISSPELT) + 2 * flawsOf(definition.kind()) + (definition.fileLocal() ? 1 : 0);
        return new Rank(Stage.of(Prominence.of(definition.kind(), definition.declaration())), flaws);
    }

    /** A constructor has its class's name, and a macro often stands in for a function of its name. */
    private static int flawsOf(Kind kind) {
        return switch (kind) {
            case CLASS, STRUCT, UNION, ENUM, INTERFACE, TABLE -> 0;
            case FUNCTION, METHOD, TYPEDEF -> 1;
            case MACRO, ENUMERATOR -> 2;
            default -> 3;
        };
    }

    boolean isBetterThan(Rank other) {
        return stage == other.stage ? flaws < other.flaws : stage.compareTo(other.stage) < 0;
    }

    /** Whether the line must be shown even if its file has more matches than fit. */
    boolean deservesItsLine() {
        return stage.compareTo(Stage.SECONDARY_DEFINITION) <= 0;
    }
}
