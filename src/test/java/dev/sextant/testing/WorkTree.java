package dev.sextant.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A real repository, driven by git itself with none of this machine's settings. Its clock moves a day with each commit. */
public final class WorkTree {
    public static final long FIRST_SECOND = 1_700_000_000;
    private static final long DAY = 86_400;

    private final Path top;
    private long second = FIRST_SECOND;
    private String author = "Author One";

    /** For a folder that is, or will be, a repository. */
    public WorkTree(Path top) {
        this.top = top;
    }

    /** An empty repository on the branch {@code main}; the options are those of {@code git init}. */
    public static WorkTree init(Path top, String... options) {
        WorkTree tree = new WorkTree(top);
        try {
            Files.createDirectories(top);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String[] command = new String[options.length + 2];
        command[0] = "init";
        command[1] = "--initial-branch=main";
        System.arraycopy(options, 0, command, 2, options.length);
        tree.git(command);
        return tree;
    }

    public Path top() {
        return top;
    }

    /** The author of the commits to come. */
    public WorkTree by(String name) {
        author = name;
        return this;
    }

    public WorkTree write(String path, String text) {
        return write(path, text.getBytes(UTF_8));
    }

    public WorkTree write(String path, byte[] content) {
        try {
            Files.createDirectories(top.resolve(path).getParent());
            Files.write(top.resolve(path), content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    /** Commits every change, and returns the commit's id. */
    public String commit(String message) {
        git("add", "--all");
        feed(message.getBytes(UTF_8), "commit", "--allow-empty", "--cleanup=verbatim", "--file=-");
        second += DAY;
        return head();
    }

    public String head() {
        return git("rev-parse", "HEAD").strip();
    }

    /** What git prints. It must succeed. */
    public String git(String... arguments) {
        return new String(feed(new byte[0], arguments), UTF_8);
    }

    public List<String> lines(String... arguments) {
        return git(arguments).lines().toList();
    }

    public byte[] feed(byte[] input, String... arguments) {
        ProcessBuilder command = new ProcessBuilder("git", "-c", "gc.auto=0", "-c", "maintenance.auto=false");
        command.command().addAll(List.of(arguments));
        Map<String, String> environment = command.environment();
        environment.keySet().removeIf(name -> name.startsWith("GIT_"));
        environment.put("GIT_CONFIG_GLOBAL", "/dev/null");
        environment.put("GIT_CONFIG_NOSYSTEM", "1");
        for (String role : List.of("GIT_AUTHOR", "GIT_COMMITTER")) {
            environment.put(role + "_NAME", author);
            environment.put(role + "_EMAIL", "author@example.org");
            environment.put(role + "_DATE", second + " +0000");
        }
        try {
            Path in = Files.write(Files.createTempFile("git", ".in"), input);
            Path errors = Files.createTempFile("git", ".err");
            try {
                Process git = command.directory(top.toFile())
                        .redirectInput(in.toFile())
                        .redirectError(errors.toFile())
                        .start();
                byte[] output = git.getInputStream().readAllBytes();
                if (git.onExit().join().exitValue() != 0) {
                    throw new IllegalStateException(
                            command.command() + " failed: " + new String(Files.readAllBytes(errors), UTF_8));
                }
                return output;
            } finally {
                Files.delete(in);
                Files.delete(errors);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
