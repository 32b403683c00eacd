package dev.sextant.xref;

import dev.sextant.model.Failure;
import java.util.Arrays;
import java.util.Locale;

/** A symbol's lists of sites, in the order that views show them. */
public enum Section {
    DEFINITIONS,
    DECLARATIONS,
    REFERENCES,
    TEXTUAL;

    /** The name in JSON and in addresses. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Section labelled(String label) {
        for (Section section : values()) {
            if (section.label().equals(label)) {
                return section;
            }
        }
        throw Failure.badInput("there is no section named " + label + "; choose one of "
                + String.join(", ", Arrays.stream(values()).map(Section::label).toList()));
    }

    /** Whether the list holds uses, which take a search of their own to find. */
    boolean holdsUses() {
        return this == REFERENCES || this == TEXTUAL;
    }
}
