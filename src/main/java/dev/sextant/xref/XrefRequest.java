package dev.sextant.xref;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which symbols to describe, and how much of their lists. */
public record XrefRequest(
        Target target,
        int limit,
        Set<Section> sections,
        @Nullable XrefCursor cursor) {
    public static final int DEFAULT_LIMIT = 1000;

    /** As many sites as one answer may hold; a longer list still has a cursor. */
    public static final int ALL = Integer.MAX_VALUE;

    public static XrefRequest of(Target target) {
        return new XrefRequest(target, DEFAULT_LIMIT, EnumSet.allOf(Section.class), null);
    }

    public XrefRequest withLimit(int limit) {
        return new XrefRequest(target, limit, sections, cursor);
    }

    public XrefRequest withSections(Set<Section> sections) {
        return new XrefRequest(target, limit, sections, cursor);
    }

    /** Asks for the rest of the one list that the cursor came from. */
    public XrefRequest withCursor(XrefCursor cursor) {
        return new XrefRequest(target, limit, Set.of(cursor.section()), cursor);
    }
}
