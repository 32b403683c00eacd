package dev.sextant.query;

import org.jspecify.annotations.Nullable;

/**
 * A query, and what a result page says about it.
 *
 * @param reading how the query was read, in plain words
 * @param literal the query that finds the typed text itself, if an operator, a regex or a filter was seen in it
 * @param together the plain words as they were typed, with their spaces, if there are several in a row
 */
public record ParsedQuery(
        Query query,
        String reading,
        @Nullable String literal,
        @Nullable TextPattern together) {}
