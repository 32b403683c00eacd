package dev.sextant.history;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.model.Failure;
import dev.sextant.source.git.GitProcess;
import java.nio.charset.Charset;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what git prints of commits and changed files. Every field ends in a NUL, which none can hold. */
final class LogReader {
    static final String FIELDS = "%H%x00%P%x00%aN%x00%aE%x00%at%x00%cN%x00%cE%x00%ct%x00%B";

    /** Each overrules a setting that would run a program or change the output. */
    static final List<String> PLAIN_DIFFERENCES =
            List.of("--no-color", "--no-ext-diff", "--no-textconv", "--ignore-submodules=none");

    private static final Pattern SECONDS = Pattern.compile("\\d{1,11}");

    private final ProjectGit git;
    private final GitProcess process;
    /** With one character for each byte, as a patch is in its file's encoding. */
    private @Nullable String peeked;

    LogReader(ProjectGit git, GitProcess process) {
        this.git = git;
        this.process = process;
    }

    /** The start of a {@code git log} whose output this reads. */
    static List<String> log(String... more) {
        List<String> arguments = new ArrayList<>(
                List.of("log", "-z", "--format=" + FIELDS, "--encoding=UTF-8", "--root", "--no-abbrev", "--no-notes"));
        arguments.addAll(PLAIN_DIFFERENCES);
        arguments.addAll(List.of(more));
        return arguments;
    }

    /** By id. */
    static Map<String, Commit> commits(ProjectGit git, Collection<String> ids) {
        if (ids.isEmpty()) {
            return Map.of();
        }
        byte[] input = (String.join("\n", ids) + "\n").getBytes(UTF_8);
        return ProjectGit.read(git.command(log("--no-walk=unsorted", "--stdin")).withInput(input), process -> {
            LogReader reader = new LogReader(git, process);
            Map<String, Commit> commits = new HashMap<>();
            while (reader.hasMore()) {
                Commit commit = reader.commit();
                commits.put(commit.id(), commit);
            }
            return commits;
        });
    }

    boolean hasMore() {
        return peek() != null;
    }

    Commit commit() {
        String id = next();
        String parents = next();
        return new Commit(
                id,
                parents.isEmpty() ? List.of() : List.of(parents.split(" ", -1)),
                signature(),
                signature(),
                next().stripTrailing());
    }

    private Commit.Signature signature() {
        String name = next();
        String email = next();
        String seconds = next();
        // Imported histories hold dates that are no dates.
        boolean valid = SECONDS.matcher(seconds).matches();
        return new Commit.Signature(name, email, Instant.ofEpochSecond(valid ? Long.parseLong(seconds) : 0));
    }

    /** Those of {@code --raw} that come next, without the paths that the project may not show. */
    List<Change> changes() {
        List<Change> changes = new ArrayList<>();
        for (String field = peek(); field != null && field.stripLeading().startsWith(":"); field = peek()) {
            // :MODE MODE OBJECT OBJECT STATUS, then the path, or two for a rename or a copy
            String[] parts = next().stripLeading().substring(1).split(" ", -1);
            String name = next();
            String newName = parts[4].startsWith("R") || parts[4].startsWith("C") ? next() : name;
            Version before = version(name, parts[0], parts[2]);
            Version after = version(newName, parts[1], parts[3]);
            if (before != null || after != null) {
                changes.add(new Change(before, after));
            }
        }
        return changes;
    }

    /** All that comes before the next field that ends in the marker, or else the rest; a character for each byte. */
    String until(String marker) {
        StringJoiner text = new StringJoiner("\0");
        while (hasMore()) {
            String field = nextBytes();
            if (field.endsWith(marker)) {
                return text.add(field.substring(0, field.length() - marker.length()))
                        .toString();
            }
            text.add(field);
        }
        return text.toString();
    }

    private @Nullable Version version(String name, String mode, String object) {
        return mode.equals("000000")
                ? null
                : git.shown(name).map(path -> new Version(path, mode, object)).orElse(null);
    }

    private @Nullable String peek() {
        if (peeked == null) {
            byte[] field = process.readUntil('\0');
            peeked = field == null ? null : new String(field, ISO_8859_1);
        }
        return peeked;
    }

    static String decode(String bytes, Charset charset) {
        return new String(bytes.getBytes(ISO_8859_1), charset);
    }

    private String next() {
        return decode(nextBytes(), UTF_8);
    }

    private String nextBytes() {
        String field = peek();
        if (field == null) {
            throw Failure.unavailable("git's log of " + git.top() + " ends in the middle of a commit");
        }
        peeked = null;
        return field;
    }
}
