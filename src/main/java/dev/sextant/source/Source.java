package dev.sextant.source;

import dev.sextant.model.Failure;
import dev.sextant.source.git.Remote;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A folder or a repository to index as one project, and how to read it.
 *
 * @param location an absolute path, or a URL with no credentials
 * @param ignore globs of the files and folders to leave out
 * @param encoding the character set of the files that match each glob; the first match counts
 * @param language the language of the files that match each glob; the first match counts
 */
public record Source(
        String name,
        String location,
        List<String> ignore,
        Map<String, String> encoding,
        Map<String, String> language,
        boolean followLinks,
        Build build,
        GitOptions git) {

    public Source {
        if (!isSegment(name)) {
            throw Failure.badInput("'" + name + "' cannot name a project; give " + location
                    + " a name with no slash or control character, as in NAME=FOLDER");
        }
    }

    public static Source of(String name, Path folder) {
        return new Source(
                name,
                folder.toAbsolutePath().normalize().toString(),
                List.of(),
                Map.of(),
                Map.of(),
                false,
                Build.DEFAULT,
                GitOptions.DEFAULT);
    }

    public static Source of(String name, Remote remote) {
        GitOptions git = new GitOptions(List.of(), null, Map.of(), remote);
        return new Source(name, remote.toString(), List.of(), Map.of(), Map.of(), false, Build.DEFAULT, git);
    }

    public boolean isRemote() {
        return git.remote() != null;
    }

    static boolean isSegment(String name) {
        return !name.isBlank()
                && !name.equals(".")
                && !name.equals("..")
                && name.chars().noneMatch(c -> c == '/' || Character.isISOControl(c));
    }

    public Source with(Build other) {
        return new Source(name, location, ignore, encoding, language, followLinks, other, git);
    }

    public Source with(GitOptions other) {
        return new Source(name, location, ignore, encoding, language, followLinks, build, other);
    }

    /** Unless it is remote. */
    public Path folder() {
        return Path.of(location);
    }
}
