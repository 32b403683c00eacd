package dev.sextant.store;

import dev.sextant.model.FactSet;
import dev.sextant.model.Occurrence;
import dev.sextant.model.Symbol;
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

    /** By a symbol's place in the list: whether the file refers to it. */
    private final BitSet referred = new BitSet();

    private final long[] ids;

    CompiledFile(FactSet facts) {
        this.facts = facts;
        this.ids = facts.symbols().stream().mapToLong(Symbol::id).toArray();
        for (Occurrence occurrence : facts.occurrences()) {
            if (occurrence.form() == Occurrence.Form.REFERENCE) {
                referred.set(Arrays.binarySearch(ids, occurrence.symbol()));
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
        return facts.occurrences().stream().filter(it -> it.symbol() == symbol).toList();
    }

    public Optional<FactSet.Description> description(long symbol) {
        FactSet.Description probe = new FactSet.Description(symbol, "", "", Set.of(), List.of(), List.of());
        int found = Collections.binarySearch(
                facts.descriptions(), probe, Comparator.comparingLong(FactSet.Description::symbol));
        return found < 0 ? Optional.empty() : Optional.of(facts.descriptions().get(found));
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
