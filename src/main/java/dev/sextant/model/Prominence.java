package dev.sextant.model;

/** How likely a definition is the one that someone who types its name wants, most likely first. */
public enum Prominence {
    /** A function, type, macro, variable or the like, where it is defined. */
    PRIMARY,
    /** A data member, a prototype or a forward declaration. */
    SECONDARY,
    /** An argument, a local or a label. */
    LOCAL;

    public static Prominence of(Kind kind, boolean declaration) {
        if (kind.isLocal()) {
            return LOCAL;
        }
        return declaration || kind == Kind.MEMBER ? SECONDARY : PRIMARY;
    }
}
