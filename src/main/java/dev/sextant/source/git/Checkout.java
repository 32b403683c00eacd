package dev.sextant.source.git;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a folder of a project has its history, and which commit its indexed files come from.
 *
 * @param folder within the project: empty for its top, else with a slash at its end
 * @param gitFolder the repository, for {@link Git#in}
 * @param prefix that same folder within the repository, in the same form
 * @param commit null if the repository has none yet, or cannot be read
 * @param branch the branch or tag; null for a detached head
 * @param remote the URL of {@code origin}, with no credentials
 * @param workTree whether the files were read from the disk, and so may differ from the commit's
 */
public record Checkout(
        String folder,
        Path gitFolder,
        String prefix,
        @Nullable String commit,
        @Nullable String branch,
        @Nullable String remote,
        boolean workTree) {

    /** Whether a path within the project is this folder, or lies in it. */
    public boolean holds(String path) {
        return (path + "/").startsWith(folder);
    }

    /** The repository's name for a path within the project that it {@link #holds}; empty for the repository's top. */
    public String inRepository(String path) {
        String slashed = prefix + (path.isEmpty() || path.endsWith("/") ? path : path + "/").substring(folder.length());
        return slashed.isEmpty() ? "" : slashed.substring(0, slashed.length() - 1);
    }

    /** A file of the project as the commit has it. Reading throws a {@link Failure} if git cannot give all of it. */
    public InputStream open(String path) {
        GitProcess git = Git.in(gitFolder, "cat-file", "blob", commit + ":" + inRepository(path))
                .unlimited()
                .start();
        return new FilterInputStream(git.output()) {
            @Override
            public int read(byte[] into, int from, int length) throws IOException {
                int read = super.read(into, from, length);
                if (read < 0) {
                    git.finish();
                }
                return read;
            }

            @Override
            public void close() {
                git.close();
            }
        };
    }

    /** The project's name for a path of the repository; empty if it lies outside the project, and must not be shown. */
    public Optional<String> inProject(String path) {
        return path.startsWith(prefix) ? Optional.of(folder + path.substring(prefix.length())) : Optional.empty();
    }
}
