package dev.sextant.web;

import dev.sextant.model.FileEntry;
import dev.sextant.model.Skip;
import dev.sextant.store.Manifest;
import java.util.Objects;

/** A file that is listed but not searched. */
public record SkippedPage(Manifest manifest, String path, FileEntry entry, Panes panes) {
    public Skip skip() {
        return Objects.requireNonNull(entry.skip());
    }

    public boolean isImage() {
        return skip() == Skip.BINARY && RawFiles.isImage(path);
    }
}
