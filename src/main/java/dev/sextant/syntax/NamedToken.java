package dev.sextant.syntax;

import dev.sextant.model.Kind;

/**
 * A token that is the name of a definition.
 *
 * @param container joined by {@code ::}, or ""
 * @param endLine counted from 1; 0 if it is not known
 */
record NamedToken(int token, Kind kind, boolean declaration, String container, int endLine) {
    NamedToken(int token, Kind kind) {
        this(token, kind, false, "", 0);
    }

    boolean isRoutine() {
        return !declaration && (kind == Kind.FUNCTION || kind == Kind.METHOD);
    }
}
