package dev.sextant.xref;

import dev.sextant.model.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Which symbol a match means. Where that cannot be decided, the id stands for the spelling and there is no kind.
 *
 * @param container the class or namespace around the definition; for a local, its function
 */
public record SymbolLabel(
        String id,
        String name,
        @Nullable String kind,
        @Nullable String container,
        boolean local) {

    static SymbolLabel of(Candidate symbol) {
        return of(symbol.id(), symbol.kind(), symbol.language().written(symbol.container()));
    }

    static SymbolLabel of(SymbolId id, Kind kind, String container) {
        return new SymbolLabel(
                id.encode(), id.name(), kind.label(), container.isEmpty() ? null : container, kind.isLocal());
    }

    static SymbolLabel spelling(String name) {
        return new SymbolLabel(SymbolId.spelling(name).encode(), name, null, null, false);
    }
}
