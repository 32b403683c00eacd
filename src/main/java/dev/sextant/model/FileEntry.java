package dev.sextant.model;

import org.jspecify.annotations.Nullable;

/**
 * One line of a manifest. It has either a key, and is searched, or a reason to be skipped.
 *
 * @param path within the project, with {@code /} between its segments
 * @param modified milliseconds since the epoch
 * @param stamp stands for the file's status and the settings it was read with; while it stays the same, the file need
 *     not be read again
 * @param blob the first 64 bits of git's id for its bytes; 0 outside a repository
 * @param content the first 64 bits of the SHA-256 of its bytes, by which compiler facts are attached to it
 * @param undecodable whether some bytes did not decode, and became U+FFFD
 * @param lapse why less is known of it than its language allows
 */
public record FileEntry(
        String path,
        long size,
        long modified,
        long stamp,
        long blob,
        @Nullable FileKey key,
        long content,
        String language,
        FileRole role,
        @Nullable Skip skip,
        boolean undecodable,
        @Nullable Lapse lapse) {

    /** The stamp of a file that must be read again next time. */
    public static final long NO_STAMP = 0;

    public static FileEntry skipped(String path, long size, long modified, long stamp, long blob, Skip reason) {
        return new FileEntry(path, size, modified, stamp, blob, null, 0, "", FileRole.SOURCE, reason, false, null);
    }

    /** The same file, as another revision has it. */
    public FileEntry with(long otherModified, long otherStamp) {
        return new FileEntry(
                path, size, otherModified, otherStamp, blob, key, content, language, role, skip, undecodable, lapse);
    }

    /** The language that it was analysed as, which is none if it dropped to the text tier. */
    public String analysedAs() {
        return lapse != null && lapse.dropsToText() ? "" : language;
    }

    public boolean isListed() {
        return skip == null || skip.isListed();
    }
}
