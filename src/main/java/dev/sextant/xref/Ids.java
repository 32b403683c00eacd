package dev.sextant.xref;

import dev.sextant.model.Occurrence;
import dev.sextant.model.Symbol;
import dev.sextant.search.Entities;
import dev.sextant.search.Entity;
import dev.sextant.store.CompiledFile;
import dev.sextant.store.FactTerm.Relation;
import dev.sextant.store.IndexedFile;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives compilers' symbols their {@link SymbolId}s, for one request. */
final class Ids {
    private final Entities entities;
    private final Map<Entity.Identity, SymbolId> known = new HashMap<>();

    Ids(Entities entities) {
        this.entities = entities;
    }

    /** It names the first file that defines the symbol, so that the syntax tier can find it should the facts go. */
    SymbolId of(Entity entity) {
        return known.computeIfAbsent(entity.identity(), identity -> {
            String path = Stream.of(Relation.DEFINES, Relation.DECLARES)
                    .flatMap(relation -> entities.files(entity, relation).stream())
                    .map(IndexedFile::path)
                    .findFirst()
                    .orElse(identity.project() + "/");
            return of(entity.symbol(), path, entity.isLocal() ? ordinal(entity) : 0);
        });
    }

    /** For a function that is known to be defined in this file. */
    static SymbolId ofScope(Symbol function, IndexedFile file) {
        return of(function, file.path(), 0);
    }

    private static SymbolId of(Symbol symbol, String path, int ordinal) {
        return new SymbolId(Family.of(symbol.kind()), path, symbol.qualifier(), symbol.name(), ordinal, symbol.id());
    }

    private int ordinal(Entity local) {
        CompiledFile compiled = entities.snapshot().facts().of(local.seenIn());
        Set<Long> namesakes = compiled.facts().symbols().stream()
                .filter(it -> it.name().equals(local.symbol().name())
                        && it.qualifier().equals(local.symbol().qualifier()))
                .map(Symbol::id)
                .collect(Collectors.toSet());
        return namesakes.size() == 1
                ? 0
                : (int) compiled.facts().occurrences().stream()
                        .takeWhile(it -> it.symbol() != local.id())
                        .filter(it -> it.form() != Occurrence.Form.REFERENCE && namesakes.contains(it.symbol()))
                        .count();
    }
}
