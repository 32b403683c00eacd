package dev.sextant.search;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A matching line or, with no matches, a line of context.
 *
 * @param offset where the text starts in a line that was clipped, in UTF-16 units
 * @param scope the innermost named function around the line
 * @param scopeContainer the class or namespace of that function, qualified, or ""
 */
public record Line(
        int number,
        String text,
        int offset,
        List<Match> matches,
        @Nullable String scope,
        String scopeContainer) {}
