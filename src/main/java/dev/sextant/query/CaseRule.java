package dev.sextant.query;

import dev.sextant.model.Failure;

/** What {@code case:} asks for. */
enum CaseRule {
    /** Bare text with no capital is found in any case, and all else exactly. */
    AS_TYPED,
    EXACT,
    ANY;

    static CaseRule of(String value) {
        return switch (value) {
            case "yes" -> EXACT;
            case "no" -> ANY;
            default -> throw Failure.badInput("case: takes yes or no, not " + Meaning.quoted(value));
        };
    }

    boolean ignoresCaseOf(Token.Atom atom) {
        return this == AS_TYPED ? atom.form() == Token.Form.BARE && CaseFolding.isLowerCase(atom.value()) : this == ANY;
    }
}
