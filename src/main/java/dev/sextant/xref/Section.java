package dev.sextant.xref;

import dev.sextant.model.Failure;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** A symbol's lists of sites, in the order that views show them. */
public enum Section {
    DEFINITIONS("definitions"),
    DECLARATIONS("declarations"),
    BASES("bases"),
    DERIVED("derived"),
    OVERRIDES("overrides"),
    OVERRIDDEN_BY("overriddenBy"),
    /** Where functions are stored in this field. */
    ASSIGNED("assigned"),
    /** Where this function is stored in fields. */
    ASSIGNED_TO("assignedTo"),
    REFERENCES("references"),
    TEXTUAL("textual"),
    CALLERS("callers"),
    CALLEES("callees");

    /** Those that come unasked. */
    public static final Set<Section> USUAL = Collections.unmodifiableSet(EnumSet.range(DEFINITIONS, TEXTUAL));

    private final String label;

    Section(String label) {
        this.label = label;
    }

    /** The name in JSON and in addresses. */
    public String label() {
        return label;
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
        return this == REFERENCES || this == TEXTUAL || this == CALLERS;
    }

    boolean needsCompiler() {
        return this != DEFINITIONS && this != DECLARATIONS && !holdsUses();
    }

    boolean appliesTo(Family family) {
        return switch (this) {
            case BASES, DERIVED -> family == Family.TYPE;
            case OVERRIDES, OVERRIDDEN_BY, ASSIGNED_TO, CALLEES -> family == Family.CALLABLE;
            case ASSIGNED -> family == Family.VALUE;
            case DEFINITIONS, DECLARATIONS, REFERENCES, TEXTUAL, CALLERS -> true;
        };
    }
}
