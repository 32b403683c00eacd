package dev.sextant.web;

import dev.sextant.model.FileEntry;
import dev.sextant.search.Tier;
import dev.sextant.store.Compilation;
import dev.sextant.store.IndexedFile;
import dev.sextant.store.Manifest;
import dev.sextant.store.Snapshot;
import dev.sextant.xref.ParsedFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A text file.
 *
 * @param entry null for a text that is not in the index
 * @param troubles of the units whose main file it is, or whose first error is in it
 */
public record FilePage(
        Manifest manifest,
        ParsedFile file,
        @Nullable FileEntry entry,
        Tier tier,
        List<Compilation.Trouble> troubles,
        Listing listing) {
    static FilePage of(Parameters request, Snapshot snapshot, IndexedFile indexed, ParsedFile file) {
        return new FilePage(
                snapshot.manifest(indexed.project()).orElseThrow(),
                file,
                indexed.entry(),
                Tier.of(snapshot, indexed),
                snapshot.facts().troubles(indexed),
                Listing.of(snapshot, indexed, file, firstLine(request)));
    }

    /** For a text that is not in the index, such as an old revision's. Its names link by their spelling. */
    static FilePage ofText(Parameters request, Manifest manifest, ParsedFile file) {
        return new FilePage(
                manifest, file, null, Tier.of(file.language()), List.of(), Listing.ofText(file, firstLine(request)));
    }

    private static int firstLine(Parameters request) {
        return request.number("from", 1).orElse(1);
    }

    public long size() {
        return entry == null ? file.text().length : entry.size();
    }
}
