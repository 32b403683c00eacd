package dev.sextant.xref;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How a name was tied to its symbol. */
public enum Precision {
    COMPILER,
    /** By the scopes around it: an argument, a local, or a member of the enclosing class. */
    SYNTAX,
    /** By its spelling alone. */
    NAME;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
