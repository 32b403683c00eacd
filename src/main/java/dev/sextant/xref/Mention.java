package dev.sextant.xref;

import dev.sextant.model.Occurrence;
import dev.sextant.model.Symbol;
import dev.sextant.store.CompiledFile;
import dev.sextant.store.IndexedFile;
import java.util.Optional;

/** An occurrence, and the file that it is in. */
record Mention(IndexedFile file, CompiledFile compiled, Occurrence occurrence) {
    int line() {
        return occurrence.line();
    }

    Symbol symbol() {
        return compiled.symbol(occurrence.symbol());
    }

    /** The function around it. */
    Optional<Symbol> scope() {
        return occurrence.scope() == Symbol.NONE ? Optional.empty() : Optional.of(compiled.symbol(occurrence.scope()));
    }

    boolean is(Occurrence.Form form) {
        return occurrence.form() == form;
    }

    boolean isCall() {
        return occurrence.role() == Occurrence.Role.CALL;
    }
}
