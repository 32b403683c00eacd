package dev.sextant.diagram;

import dev.sextant.model.Failure;
import java.util.Locale;

/** The two ways that a diagram grows from its centre. */
public enum Side {
    /** Bases, callers and includers. */
    UP,
    /** Derived classes, callees and included files. */
    DOWN;

    /** The name in addresses. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Side labelled(String label) {
        return switch (label) {
            case "up" -> UP;
            case "down" -> DOWN;
            default -> throw Failure.badInput("side must be up or down; leave it out for both");
        };
    }
}
