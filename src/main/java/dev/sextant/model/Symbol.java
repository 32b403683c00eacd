package dev.sextant.model;

/**
 * One thing that a compiler tells apart from all others.
 *
 * @param id unique within a project; it outlasts moved lines and a moved checkout
 * @param qualifier the named scopes around it, such as {@code db::Table}; empty at the top level
 */
public record Symbol(long id, String name, String qualifier, Kind kind, Linkage linkage) {
    /** The id of no symbol. */
    public static final long NONE = 0;

    /** How far a symbol's name reaches. The index stores the ordinal. */
    public enum Linkage {
        /** One function or declaration: an argument, a local, a label or a template's parameter. */
        LOCAL,
        /** The file that declares it and those that include it. Its id holds that file's path. */
        FILE,
        /** Any file that declares it, in this project or another. */
        EXTERNAL
    }

    /** The id for a key that names one symbol. Among ten million symbols, two share an id once in 300,000 projects. */
    public static long idOf(String key) {
        long id = Sha256.of(key).first();
        return id == NONE ? 1 : id;
    }

    public String qualifiedName() {
        return qualifier.isEmpty() ? name : qualifier + "::" + name;
    }
}
