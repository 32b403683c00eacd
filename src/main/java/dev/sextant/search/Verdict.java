package dev.sextant.search;

import dev.sextant.store.IndexedFile;
import org.jspecify.annotations.Nullable;

/** What a candidate's text decided: its matches, or null if it has none. */
record Verdict(IndexedFile file, @Nullable FileMatches matches, Rank rank) {}
