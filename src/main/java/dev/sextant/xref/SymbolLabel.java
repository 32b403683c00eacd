package dev.sextant.xref;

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
        return new SymbolLabel(
                symbol.id().encode(),
                symbol.id().name(),
                symbol.kind().label(),
                symbol.container().isEmpty() ? null : symbol.container(),
                symbol.kind().isLocal());
    }

    static SymbolLabel spelling(String name) {
        return new SymbolLabel(SymbolId.spelling(name).encode(), name, null, null, false);
    }
}
