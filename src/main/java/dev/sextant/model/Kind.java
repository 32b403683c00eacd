package dev.sextant.model;

import java.util.Locale;
import java.util.Optional;

/** What a definition defines. The index stores the ordinal, so add new kinds at the end. */
public enum Kind {
    FUNCTION,
    METHOD,
    CLASS,
    STRUCT,
    UNION,
    ENUM,
    INTERFACE,
    TYPEDEF,
    ENUMERATOR,
    MEMBER,
    VARIABLE,
    MACRO,
    NAMESPACE,
    ARGUMENT,
    LOCAL,
    LABEL,
    /** A database's table or view. */
    TABLE,
    /** What a build can be asked to make. */
    TARGET,
    /** A setting of a build. */
    OPTION,
    /** A labelled node of a device tree. */
    NODE;

    private final String label = name().toLowerCase(Locale.ROOT);

    /** The name in queries, JSON and pages. */
    public String label() {
        return label;
    }

    /** Whether the name means nothing outside its function. */
    public boolean isLocal() {
        return this == ARGUMENT || this == LOCAL || this == LABEL;
    }

    public static Optional<Kind> labelled(String label) {
        for (Kind kind : values()) {
            if (kind.label.equals(label)) {
                return Optional.of(kind);
            }
        }
        return Optional.empty();
    }
}
