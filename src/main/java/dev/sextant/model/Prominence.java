package dev.sextant.model;

/** How likely a definition is the one that someone who types its name wants, most likely first. */
public enum Prominence {
    /** A function, type, macro, variable or the like, where it is defined. */
    PRIMARY,
    /** A data member, a prototype, a forward declaration, a build's target or a device tree's node. */
    SECONDARY,
    /** An argument, a local or a label. */
    LOCAL;

    public static Prominence of(Kind kind, boolean declaration) {
        if (kind.isLocal()) {
            return LOCAL;
        }
        return declaration || kind == Kind.MEMBER || kind == Kind.TARGET || kind == Kind.NODE ? SECONDARY : PRIMARY;
    }
}
