package dev.sextant.source;

import dev.sextant.model.Digest;
import dev.sextant.model.Failure;
import dev.sextant.source.git.Mirror;
import dev.sextant.source.git.Remote;
import dev.sextant.source.git.Repository;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The mirrors in a data folder, one for each source that is a URL. Threads may fetch different ones at once. */
public final class Mirrors {
    private final Path folder;
    private final Map<String, Failure> failures = new ConcurrentHashMap<>();

    public Mirrors(Path dataFolder) {
        folder = dataFolder.toAbsolutePath().resolve("mirrors");
    }

    private Path folderOf(Source source) {
        return folder.resolve(
                new Digest().add(source.name()).add(source.location()).finishAsHex());
    }

    /** Does nothing for a folder. A failure is kept, for {@link #bareRepository} to throw until a fetch succeeds. */
    public void fetch(Source source) {
        Remote remote = source.git().remote();
        try {
            if (remote != null) {
                new Mirror(folderOf(source), remote).fetch();
            }
            failures.remove(source.name());
        } catch (Failure e) {
            failures.put(source.name(), e);
        }
    }

    /** The source's mirror, or the source itself if it is bare; empty if its files are on the disk. */
    public Optional<Repository> bareRepository(Source source) {
        Failure failure = failures.get(source.name());
        if (failure != null) {
            throw failure;
        }
        return source.isRemote()
                ? Optional.of(new Repository(folderOf(source), null))
                : Optional.of(source.folder()).filter(Repository::isBare).map(bare -> new Repository(bare, null));
    }

    /** Deletes the mirrors of all other sources. */
    public void keepOnly(List<Source> sources) {
        Set<Path> kept = sources.stream().map(this::folderOf).collect(Collectors.toSet());
        try (DirectoryStream<Path> mirrors = Files.newDirectoryStream(folder, mirror -> !kept.contains(mirror))) {
            for (Path mirror : mirrors) {
                Mirror.delete(mirror);
            }
        } catch (NoSuchFileException _) {
            // no source has been a URL
        } catch (IOException e) {
            throw Failure.unavailable("cannot delete a mirror in " + folder + ": " + Reasons.of(e), e);
        }
    }
}
