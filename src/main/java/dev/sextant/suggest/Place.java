package dev.sextant.suggest;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A file or a definition to go to.
 *
 * @param name a qualified name, or the file's path
 * @param typed where the typed letters stand in the name
 * @param kind null for a file
 * @param line 0 for none
 */
public record Place(String name, BitSet typed, @Nullable String kind, String path, int line) {}
