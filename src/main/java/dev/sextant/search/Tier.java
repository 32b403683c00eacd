package dev.sextant.search;

import dev.sextant.store.IndexedFile;
import dev.sextant.store.Snapshot;
import dev.sextant.syntax.Language;
import dev.sextant.syntax.Languages;
import java.util.Locale;

/** How much is known of a file. */
public enum Tier {
    TEXT,
    SYNTAX,
    COMPILER;

    /** The best that the file reaches. */
    public static Tier of(Snapshot snapshot, IndexedFile file) {
        return snapshot.facts().has(file)
                ? COMPILER
                : of(Languages.byId(file.entry().analysedAs()));
    }

    /** The best without a compiler. */
    public static Tier of(Language language) {
        return language.hasSyntax() ? SYNTAX : TEXT;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
