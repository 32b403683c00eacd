package dev.sextant.xref;

import dev.sextant.model.Kind;
import org.jspecify.annotations.Nullable;

/**
 * What is said of a symbol above its lists. Texts that are not known are empty.
 *
 * @param kind null where nothing that is indexed defines the name
 * @param unreferenced null below the compiler tier, which alone can tell
 */
record Heading(
        SymbolId id,
        String name,
        @Nullable Kind kind,
        String container,
        Precision precision,
        String signature,
        String doc,
        @Nullable Boolean unreferenced) {}
