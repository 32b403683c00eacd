package dev.sextant.search;

import dev.sextant.store.Labels;
import org.jspecify.annotations.Nullable;

/**
 * One match within a line.
 *
 * @param start in the line's text, in UTF-16 units
 * @param position where it starts in the file's text, in bytes
 * @param definition set if it overlaps the name in a definition
 */
public record Match(int start, int end, int position, Labels.@Nullable Definition definition) {}
