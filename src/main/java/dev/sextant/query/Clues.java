package dev.sextant.query;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Chooses the cheapest clues of which every match of a regex holds at least one. */
final class Clues {
    /** About what the automaton alone takes for a byte, in nanoseconds. */
    private static final double AUTOMATON_COST = 2.5;

    private static final int MAX_COPIES = 16;

    private List<Clue> best = List.of();
    private double bestCost = AUTOMATON_COST;

    /** The sets that match one after the other just before the current step. */
    private final List<CodePointSet> run = new ArrayList<>();

    private Clues() {}

    /** None, if running the automaton over everything is as quick. */
    static List<Clue> of(Regex regex) {
        Clues clues = new Clues();
        for (Regex step : regex.steps()) {
            clues.visit(step);
        }
        clues.endRun();
        return clues.best;
    }

    private void visit(Regex step) {
        if (step instanceof Regex.Chars(CodePointSet set)) {
            repeated(set, 1, true);
        } else if (step instanceof Regex.Repeat repeat && repeat.min() > 0) {
            if (repeat.body() instanceof Regex.Chars(CodePointSet set)) {
                repeated(set, repeat.min(), repeat.min() == repeat.max());
            } else {
                endRun();
                consider(of(repeat.body()));
            }
        } else if (step instanceof Regex.Choice choice) {
            endRun();
            consider(ofEach(choice.options()));
        } else if (!(step instanceof Regex.Assertion)) {
            endRun();
        }
    }

    private void repeated(CodePointSet set, int count, boolean exactly) {
        boolean fits = Needle.fits(set);
        if (!fits && set.rangeCount() > 0 && set.first(0) >= 0x80) {
            consider(List.of(Needle.outsideAscii()));
        } else if (count > 1 || !fits || set.size() > 2) {
            consider(List.of(new ByteRun(set, count)));
        }
        List<CodePointSet> copies = Collections.nCopies(fits ? Math.min(count, MAX_COPIES) : 0, set);
        run.addAll(copies);
        if (!exactly || copies.size() < count) {
            endRun();
            run.addAll(copies); // the last copies stand before whatever follows
        }
    }

    private static List<Clue> ofEach(List<Regex> options) {
        List<Clue> all = new ArrayList<>();
        for (Regex option : options) {
            List<Clue> clues = of(option);
            if (clues.isEmpty()) {
                return List.of();
            }
            all.addAll(clues);
        }
        return all;
    }

    private void endRun() {
        if (!run.isEmpty()) {
            consider(List.of(Needle.of(run)));
            run.clear();
        }
    }

    private void consider(List<Clue> clues) {
        double cost = 0;
        for (Clue clue : clues) {
            cost += clue.cost();
        }
        if (!clues.isEmpty() && cost < bestCost) {
            best = clues;
            bestCost = cost;
        }
    }
}
