package dev.sextant.diagram;

import dev.sextant.xref.Section;
import dev.sextant.xref.SymbolAnswer;
import dev.sextant.xref.Xref;
import java.util.stream.Stream;

/**
 * What a box stands for.
 *
 * @param id tells it from all others; for a symbol its id, and for a file its path
 * @param path where it is defined; empty if that is in no one file of the index
 * @param line 0 for a whole file, and for a symbol with no one definition that is known
 */
public record Thing(Nature nature, String id, String name, String path, int line) {
    /** No symbol's id and no path starts so. */
    private static final String NAMED_ONLY = "/";

    public enum Nature {
        SYMBOL,
        FILE,
        /** The code of a file that is in no function. */
        TOP_LEVEL,
        /** A name that several symbols or files have as good a claim to. */
        UNDECIDED,
        /** Nothing in the index defines it. */
        OUTSIDE
    }

    static Thing symbol(String id) {
        String path = Xref.fileIn(id);
        return new Thing(path.isEmpty() ? Nature.OUTSIDE : Nature.SYMBOL, id, Xref.nameIn(id), path, 0);
    }

    static Thing of(SymbolAnswer symbol) {
        boolean several = symbol.total(Section.DEFINITIONS) > 1;
        return Stream.concat(symbol.definitions().stream(), symbol.declarations().stream())
                .findFirst()
                .map(home ->
                        new Thing(Nature.SYMBOL, symbol.id(), symbol.name(), home.path(), several ? 0 : home.line()))
                .orElseGet(() -> new Thing(Nature.SYMBOL, symbol.id(), symbol.name(), "", 0));
    }

    static Thing file(String path) {
        return new Thing(Nature.FILE, path, path, path, 0);
    }

    static Thing outside(String name) {
        return new Thing(Nature.OUTSIDE, NAMED_ONLY + name, name, "", 0);
    }

    static Thing undecided(String name) {
        return new Thing(Nature.UNDECIDED, NAMED_ONLY + "?" + name, name, "", 0);
    }

    /** Whether its spelling is all that is known of it. */
    public boolean isNamedOnly() {
        return id.startsWith(NAMED_ONLY);
    }

    /** Whether a diagram can go on from it, or have it as its centre. */
    public boolean leadsOn() {
        return nature == Nature.SYMBOL || nature == Nature.FILE;
    }
}
