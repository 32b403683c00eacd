package dev.sextant.xref;

import dev.sextant.model.Occurrence;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which symbols to describe, and how much of their lists.
 *
 * @param roles keeps only such references; empty keeps all
 * @param count whether every total must be exact, however long its list
 */
public record XrefRequest(
        Target target,
        int limit,
        Set<Section> sections,
        Set<Occurrence.Role> roles,
        boolean count,
        @Nullable XrefCursor cursor) {
    public static final int DEFAULT_LIMIT = 1000;

    /** As many sites as one answer may hold; a longer list still has a cursor. */
    public static final int ALL = Integer.MAX_VALUE;

    public static XrefRequest of(Target target) {
        return new XrefRequest(target, DEFAULT_LIMIT, Section.USUAL, Set.of(), false, null);
    }

    public XrefRequest withLimit(int limit) {
        return new XrefRequest(target, limit, sections, roles, count, cursor);
    }

    public XrefRequest withSections(Set<Section> sections) {
        return new XrefRequest(target, limit, sections, roles, count, cursor);
    }

    /** Asks for the rest of the one list that the cursor came from. */
    public XrefRequest withCursor(XrefCursor cursor) {
        return new XrefRequest(target, limit, Set.of(cursor.section()), roles, count, cursor);
    }

    public XrefRequest withRoles(Set<Occurrence.Role> roles) {
        return new XrefRequest(target, limit, sections, roles, count, cursor);
    }

    public XrefRequest withCount(boolean count) {
        return new XrefRequest(target, limit, sections, roles, count, cursor);
    }

    boolean keeps(Occurrence.Role role) {
        return roles.isEmpty() || roles.contains(role);
    }
}
