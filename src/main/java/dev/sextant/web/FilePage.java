package dev.sextant.web;

import dev.sextant.model.FileEntry;
import dev.sextant.search.Tier;
import dev.sextant.store.Compilation;
import dev.sextant.store.IndexedFile;
import dev.sextant.store.Snapshot;
import dev.sextant.xref.ParsedFile;
import java.util.List;

/**
 * A searched file.
 *
 * @param troubles of the units whose main file it is, or whose first error is in it
 */
public record FilePage(
        ParsedFile file, FileEntry entry, Tier tier, List<Compilation.Trouble> troubles, Listing listing) {
    static FilePage of(Snapshot snapshot, IndexedFile indexed, ParsedFile file, Listing listing) {
        return new FilePage(
                file,
                indexed.entry(),
                Tier.of(snapshot, indexed),
                snapshot.facts().troubles(indexed),
                listing);
    }
}
