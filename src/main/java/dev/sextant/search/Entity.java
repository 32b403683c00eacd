package dev.sextant.search;

import dev.sextant.model.Symbol;
import dev.sextant.store.IndexedFile;
import java.util.List;

/**
 * A compiler's symbol within one snapshot.
 *
 * @param projects those in which its id means this symbol; the one that defines it, if one does, comes first
 * @param seenIn a file whose facts mention it; for a local, the only one
 */
public record Entity(Symbol symbol, List<String> projects, IndexedFile seenIn) {
    public long id() {
        return symbol.id();
    }

    public boolean isLocal() {
        return symbol.linkage() == Symbol.Linkage.LOCAL;
    }

    /** The same for one symbol, wherever it was seen. */
    public record Identity(String project, long id) {}

    public Identity identity() {
        return new Identity(projects.getFirst(), id());
    }
}
