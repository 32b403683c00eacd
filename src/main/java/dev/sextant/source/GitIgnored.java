package dev.sextant.source;

import dev.sextant.source.git.Git;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Asks git which untracked files and folders it ignores. A folder that holds a tracked file is never among them. */
final class GitIgnored {
    private GitIgnored() {}

    /** The paths are relative to the work tree's top. */
    static List<String> in(Path top) {
        // A failure is thrown: indexing regardless could publish ignored files, which is where people keep secrets.
        String output = Git.inWorkTree(
                        top, List.of("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"))
                .unlimited()
                .text();
        return Arrays.stream(output.split("\0"))
                .map(path -> path.endsWith("/") ? path.substring(0, path.length() - 1) : path)
                .toList();
    }
}
