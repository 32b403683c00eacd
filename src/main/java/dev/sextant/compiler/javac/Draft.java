package dev.sextant.compiler.javac;

import dev.sextant.model.FactSet;
import dev.sextant.model.FactSet.Description;
import dev.sextant.model.Occurrence;
import dev.sextant.model.Occurrence.Form;
import dev.sextant.model.Occurrence.Role;
import dev.sextant.model.Symbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One file's facts as they are found. One whose text is not at its offset is dropped, as javac made that code up. */
final class Draft {
    private final SourceText text;
    private final Places places;
    private final Map<Long, Symbol> symbols = new HashMap<>();
    private final List<Occurrence> occurrences = new ArrayList<>();
    private final List<Description> descriptions = new ArrayList<>();
    private long scope = Symbol.NONE;

    Draft(SourceText text) {
        this.text = text;
        this.places = text.places();
    }

    /** Runs with the method as the scope of what is added. */
    void within(@Nullable Symbol method, Runnable adding) {
        long outer = scope;
        scope = method == null ? outer : id(method);
        adding.run();
        scope = outer;
    }

    long id(Symbol symbol) {
        symbols.putIfAbsent(symbol.id(), symbol);
        return symbol.id();
    }

    /** Returns whether the token is there. */
    boolean define(Symbol symbol, int offset, String token, int end) {
        return add(symbol, offset, token, Form.DEFINITION, Role.NONE, !token.equals(symbol.name()), end);
    }

    void declare(Symbol symbol, int offset) {
        add(symbol, offset, symbol.name(), Form.DECLARATION, Role.NONE, false, offset);
    }

    void refer(@Nullable Symbol symbol, int offset, Role role) {
        if (symbol != null) {
            add(symbol, offset, symbol.name(), Form.REFERENCE, role, false, offset);
        }
    }

    /** Refers to a symbol from a token that is not its name, or is first of all another's. */
    void imply(@Nullable Symbol symbol, int offset, String token, Role role) {
        if (symbol != null) {
            add(symbol, offset, token, Form.REFERENCE, role, true, offset);
        }
    }

    private boolean add(Symbol symbol, int offset, String token, Form form, Role role, boolean implicit, int end) {
        if (!text.spells(offset, token)) {
            return false;
        }
        int line = places.line(offset);
        occurrences.add(new Occurrence(
                line,
                places.column(line, offset),
                places.bytesOf(token, offset),
                id(symbol),
                form,
                role,
                implicit,
                scope,
                end > offset ? places.line(end - 1) : line));
        return true;
    }

    void describe(Description description) {
        descriptions.add(description);
    }

    FactSet finish() {
        return new FactSet(
                List.copyOf(symbols.values()),
                descriptions,
                occurrences,
                List.of(),
                List.of(),
                List.of(new FactSet.Lines(1, places.lines())));
    }
}
