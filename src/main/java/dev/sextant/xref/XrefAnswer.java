package dev.sextant.xref;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code /api/xref} answers.
 *
 * @param symbols the likeliest first
 * @param stopped where the answer is not complete, the limit that cut it short; totals are then lower bounds
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record XrefAnswer(
        List<SymbolAnswer> symbols,
        boolean complete,
        @Nullable String stopped) {}
