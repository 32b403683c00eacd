package dev.sextant.syntax.treesitter;

import java.util.List;

/**
 * A grammar with the queries for it.
 *
 * @param grammar as in the name of its library, such as {@code c-sharp}
 * @param queries files in the resource folder {@code queries}, less {@code .scm}, which are read as one
 */
public record Dialect(String grammar, List<String> queries) {
    public static Dialect of(String grammar) {
        return new Dialect(grammar, List.of(grammar));
    }
}
