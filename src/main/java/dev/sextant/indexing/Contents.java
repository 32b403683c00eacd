package dev.sextant.indexing;

import dev.sextant.model.FileEntry;
import dev.sextant.source.Listing;
import java.util.List;

/**
 * What a revision holds now.
 *
 * @param kept the published entries that were not looked at, by path
 * @param listing all the rest
 */
record Contents(List<FileEntry> kept, Listing listing) {
    boolean isEmpty() {
        return kept.isEmpty() && listing.files().isEmpty();
    }
}
