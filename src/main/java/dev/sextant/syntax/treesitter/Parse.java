package dev.sextant.syntax.treesitter;

import dev.sextant.model.Lapse;
import java.util.List;

/** What came of parsing one text. */
public sealed interface Parse {
    /** The matches of the query for the outline, and those for uses if they were asked for. */
    record Matched(List<Match> outline, List<Match> uses, boolean hasErrors) implements Parse {}

    record Abandoned(Lapse reason) implements Parse {}
}
