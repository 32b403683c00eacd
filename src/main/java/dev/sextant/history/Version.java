package dev.sextant.history;

import dev.sextant.model.Words;

/**
 * A file or folder as one commit holds it.
 *
 * @param path {@code PROJECT/dir/file}
 * @param mode git's, in octal
 * @param object git's id of its content; empty for a file as it was indexed, or if git did not say
 */
public record Version(String path, String mode, String object) {
    static final String FILE = "100644";
    static final String FOLDER = "040000";

    static Version withoutObject(String path) {
        return new Version(path, FILE, "");
    }

    public String name() {
        return Words.nameOf(path);
    }

    public boolean isFolder() {
        return mode.equals(FOLDER);
    }

    /** Its object is then a commit of the submodule. */
    public boolean isSubmodule() {
        return mode.equals("160000");
    }

    public boolean isLink() {
        return mode.equals("120000");
    }

    /** Whether it has bytes of its own. */
    public boolean isBlob() {
        return !isFolder() && !isSubmodule();
    }
}
