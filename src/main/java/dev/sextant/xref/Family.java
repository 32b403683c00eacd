package dev.sextant.xref;

import dev.sextant.model.Kind;

/**
 * Kinds that one symbol can show under. A class may be forward-declared as a struct, and without its header a method's
 * definition looks like a function's. Ids hold these names, so they must not change.
 */
enum Family {
    CALLABLE,
    TYPE,
    TYPEDEF,
    VALUE,
    MACRO,
    NAMESPACE,
    LOCAL,
    /** A spelling that stands for no one definition. */
    UNKNOWN;

    static Family of(Kind kind) {
        return switch (kind) {
            case FUNCTION, METHOD -> CALLABLE;
            case CLASS, STRUCT, UNION, ENUM, INTERFACE, TABLE -> TYPE;
            case TYPEDEF -> TYPEDEF;
            case ENUMERATOR, MEMBER, VARIABLE, TARGET, OPTION, NODE -> VALUE;
            case MACRO -> MACRO;
            case NAMESPACE -> NAMESPACE;
            case ARGUMENT, LOCAL, LABEL -> LOCAL;
        };
    }
}
