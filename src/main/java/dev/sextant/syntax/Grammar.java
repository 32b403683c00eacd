package dev.sextant.syntax;

import dev.sextant.syntax.treesitter.Dialect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@link Grammars}.
 *
 * @param version raise it when the language's query or grammar changes
 * @param withMarkup the dialect to try first on a text that seems to hold JSX
 * @param accessors what stands between a value or a type and its member
 * @param selves the words for the enclosing type or its instance
 * @param bareMembers whether a method may name a member of its type with no receiver
 */
record Grammar(
        int version,
        Dialect dialect,
        @Nullable Dialect withMarkup,
        List<String> accessors,
        List<String> selves,
        boolean bareMembers) {}
