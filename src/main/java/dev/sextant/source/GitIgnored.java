package dev.sextant.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.model.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Asks git which untracked files and folders it ignores. A folder that holds a tracked file is never among them. */
final class GitIgnored {
    private GitIgnored() {}

    /** For a folder below the top of a work tree. One that git ignores as a whole was named on purpose, and is kept. */
    static List<String> withinOuterWorkTree(Path folder) {
        if (!isWorkTree(folder)) {
            for (Path outer = folder.getParent(); outer != null; outer = outer.getParent()) {
                if (isWorkTree(outer)) {
                    // Asked from the top: inside an ignored folder, `ls-files --directory` stops with an error.
                    String prefix = outer.relativize(folder) + "/";
                    return in(outer).stream()
                            .filter(path -> path.startsWith(prefix))
                            .map(path -> path.substring(prefix.length()))
                            .toList();
                }
            }
        }
        return List.of();
    }

    /** For the top of a work tree; the paths are relative to it. */
    static List<String> in(Path top) {
        if (!isWorkTree(top)) {
            return List.of();
        }
        ProcessBuilder git = new ProcessBuilder(
                        "git",
                        // Naming the repository also skips git's ownership check, which guards against settings that
                        // run programs. The only such setting that ls-files obeys is the file-system monitor.
                        "--git-dir=.git",
                        "--work-tree=.",
                        "-c",
                        "core.fsmonitor=false",
                        "ls-files",
                        "-z",
                        "--others",
                        "--ignored",
                        "--exclude-standard",
                        "--directory")
                .directory(top.toFile());
        git.environment().keySet().removeIf(name -> name.startsWith("GIT_") && !name.startsWith("GIT_CONFIG"));
        try {
            Process process = git.start();
            process.getOutputStream().close();
            CompletableFuture<List<String>> errors = CompletableFuture.supplyAsync(
                    () -> process.errorReader(UTF_8).lines().toList(), Thread::startVirtualThread);
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new IOException(String.join("; ", errors.join()));
            }
            return Arrays.stream(output.split("\0"))
                    .map(path -> path.endsWith("/") ? path.substring(0, path.length() - 1) : path)
                    .toList();
        } catch (IOException e) {
            // Indexing regardless could publish ignored files, which is where people keep their secrets.
            throw Failure.unavailable("cannot ask git what it ignores in " + top + ": " + Reasons.of(e), e);
        }
    }

    /** A copy of a submodule or of a linked work tree keeps a {@code .git} file that leads nowhere, and is none. */
    private static boolean isWorkTree(Path folder) {
        Path git = folder.resolve(".git");
        if (Files.isRegularFile(git)) {
            try {
                git = folder.resolve(Files.readString(git).strip().replaceFirst("^gitdir: ", ""));
            } catch (IOException | IllegalArgumentException e) {
                return false;
            }
        }
        return Files.exists(git.resolve("HEAD"));
    }
}
