package dev.sextant.store;

import dev.sextant.model.Failure;
import dev.sextant.model.FileEntry;
import dev.sextant.model.Skip;
import dev.sextant.source.Reasons;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Every file of one revision, searched or skipped. A file version is visible only while a published manifest lists it.
 *
 * @param entries sorted by path
 */
public record Manifest(Revision revision, List<FileEntry> entries) {

    /** The listed file at this path within the project. */
    public Optional<FileEntry> entry(String path) {
        // The first with that path: only an ambiguous name repeats one, and it sorts after the file that it clashes
        // with.
        return entries.subList(firstFrom(path), entries.size()).stream()
                .findFirst()
                .filter(entry -> entry.path().equals(path) && entry.isListed());
    }

    /** The listed files at any depth under a folder, which is "" for the project's top. */
    public List<FileEntry> under(String folder) {
        String bare = folder.endsWith("/") ? folder.substring(0, folder.length() - 1) : folder;
        // '0' is the character after '/'.
        List<FileEntry> range =
                bare.isEmpty() ? entries : entries.subList(firstFrom(bare + "/"), firstFrom(bare + "0"));
        return range.stream().filter(FileEntry::isListed).toList();
    }

    /** Reads a binary or oversized file, which the index does not hold, from the source. */
    public InputStream open(FileEntry entry) {
        String path = revision.project() + "/" + entry.path();
        Skip skip = entry.skip();
        if (skip == null || !skip.isDownloadable()) {
            throw Failure.notFound(path + " has no content to download");
        }
        try {
            Path file = Path.of(revision.location()).toRealPath().resolve(entry.path());
            // A link or a pipe may have taken the place of the file, or of a folder above it, since it was listed.
            if (!Files.isRegularFile(file)
                    || !(revision.followsLinks() || file.toRealPath().equals(file))) {
                throw Failure.notFound(path + " is no longer a file of its source");
            }
            return Files.newInputStream(file);
        } catch (IOException e) {
            throw Failure.notFound(path + " cannot be read from its source: " + Reasons.of(e));
        }
    }

    private int firstFrom(String path) {
        int low = 0;
        int high = entries.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (entries.get(middle).path().compareTo(path) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
