package dev.sextant.store;

import dev.sextant.model.FactSet;
import dev.sextant.model.Occurrence;
import dev.sextant.model.Symbol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What compilers know of one file, arranged for asking. Columns count bytes, as those of an {@link Occurrence} do. */
public final class CompiledFile {
    private final FactSet facts;

    private final long[] ids;

    /** Chains each symbol's occurrences: by its place, its first; by occurrence, the next. Both count from 1. */
    private final int[] first;

    private final int[] next;
    private final BitSet referred = new BitSet();

    CompiledFile(FactSet facts) {
        this.facts = facts;
        this.ids = facts.symbols().stream().mapToLong(Symbol::id).toArray();
        this.first = new int[ids.length];
        this.next = new int[facts.occurrences().size()];
        for (int i = next.length - 1; i >= 0; i--) {
            Occurrence occurrence = facts.occurrences().get(i);
            int place = Arrays.binarySearch(ids, occurrence.symbol());
            next[i] = first[place];
            first[place] = i + 1;
            if (occurrence.form() == Occurrence.Form.REFERENCE) {
                referred.set(place);
            }
        }
    }

    public FactSet facts() {
        return facts;
    }

    public boolean isReferredTo(long symbol) {
        int place = Arrays.binarySearch(ids, symbol);
        return place >= 0 && referred.get(place);
    }

    /** One that an occurrence, a description or an assignment of this file mentions. */
    public Symbol symbol(long id) {
        return facts.symbols().get(Arrays.binarySearch(ids, id));
    }

    public List<Occurrence> onLine(int line) {
        return facts.occurrences().subList(firstFrom(line), firstFrom(line + 1));
    }

    public List<Occurrence> startingAt(int line, int column) {
        return facts.occurrences().subList(firstFrom(line, column), firstFrom(line, column + 1));
    }

    /** What the text at a place means: the names that it spells or, if it spells none, what it does unnamed. */
    public List<Occurrence> meantAt(int line, int column) {
        List<Occurrence> covering = onLine(line).stream()
                .filter(it -> it.column() <= column && column < it.column() + it.length())
                .toList();
        List<Occurrence> spelt = covering.stream().filter(it -> !it.implicit()).toList();
        return spelt.isEmpty() ? covering : spelt;
    }

    public List<Occurrence> occurrencesOf(long symbol) {
        List<Occurrence> found = new ArrayList<>();
        int place = Arrays.binarySearch(ids, symbol);
        for (int at = place < 0 ? 0 : first[place]; at > 0; at = next[at - 1]) {
            found.add(facts.occurrences().get(at - 1));
        }
        return found;
    }

    public Optional<FactSet.Description> description(long symbol) {
        FactSet.Description probe = new FactSet.Description(symbol, "", "", Set.of(), List.of(), List.of());
        int found = Collections.binarySearch(
                facts.descriptions(), probe, Comparator.comparingLong(FactSet.Description::symbol));
        return found < 0 ? Optional.empty() : Optional.of(facts.descriptions().get(found));
    }

    public boolean isIncidental(long symbol) {
        return description(symbol)
                .filter(it -> it.traits().contains(FactSet.Trait.INCIDENTAL))
                .isPresent();
    }

    private int firstFrom(int line) {
        return firstFrom(line, 0);
    }

    private int firstFrom(int line, int column) {
        int low = 0;
        int high = facts.occurrences().size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            Occurrence at = facts.occurrences().get(middle);
            if (at.line() < line || (at.line() == line && at.column() < column)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
