package dev.sextant.store;

import dev.sextant.model.FileKey;
import dev.sextant.source.Text;
import dev.sextant.syntax.Outline;

/** An analysed file, as a store takes it. What is stored under a key never changes. */
public record FileVersion(FileKey key, Text text, Outline outline) {}
