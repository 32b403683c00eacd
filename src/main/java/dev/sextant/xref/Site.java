package dev.sextant.xref;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * A place where a symbol's name stands.
 *
 * @param text the line, or the part of a very long one that is around the name
 * @param offset where that part starts in its line, in UTF-16 units; null for a whole line
 * @param scope the function around the name
 * @param role {@code call} where the name of a function or macro is followed by a parenthesis
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Site(
        String path,
        int line,
        int column,
        String text,
        @Nullable Integer offset,
        @Nullable String scope,
        @Nullable String scopeId,
        @Nullable String role) {

    /** Where the name starts in {@link #text}. */
    public int start() {
        return column - 1 - (offset == null ? 0 : offset);
    }

    Site withRole(String role) {
        return new Site(path, line, column, text, offset, scope, scopeId, role);
    }
}
