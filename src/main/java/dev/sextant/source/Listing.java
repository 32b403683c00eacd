package dev.sextant.source;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.sextant.model.Failure;
import dev.sextant.model.Skip;
import dev.sextant.source.git.Checkout;
import dev.sextant.source.git.Repository;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Walks a source's folder, on all cores, and accounts for everything in it without reading any file. */
public final class Listing {
    private static final Set<String> VERSION_CONTROL = Set.of(".git", ".hg", ".svn", ".bzr", ".jj", ".repo", "_darcs");

    private record Folder(
            String prefix,
            Path path,
            FileStatus status,
            @Nullable Folder parent) {
        boolean isInside(FileStatus other) {
            for (Folder folder = this; folder != null; folder = folder.parent) {
                if (folder.status.isSameFileAs(other)) {
                    return true;
                }
            }
            return false;
        }
    }

    private final boolean followLinks;
    private final Predicate<String> excluded;
    private final FileStatus dataFolder;
    private final long now = TimeUnit.MILLISECONDS.toNanos(System.currentTimeMillis());
    private final Set<String> gitIgnored = ConcurrentHashMap.newKeySet();
    private final Queue<Checkout> checkouts = new ConcurrentLinkedQueue<>();
    private final Queue<SourceFile> files = new ConcurrentLinkedQueue<>();

    private Listing(boolean followLinks, Predicate<String> excluded, FileStatus dataFolder) {
        this.dataFolder = dataFolder;
        this.followLinks = followLinks;
        this.excluded = excluded;
    }

    /**
     * Lists a source.
     *
     * @param excluded tells the paths to leave out; it is asked about folders too
     * @param dataFolder is left out, should it lie inside the source
     * @throws Failure if the folder itself cannot be listed
     */
    public static Listing of(Source source, Predicate<String> excluded, Path dataFolder) {
        Listing listing;
        try {
            listing = new Listing(source.followLinks(), excluded, FileStatus.of(dataFolder));
            Path root = source.folder().toRealPath();
            listing.enterOuterWorkTree(root);
            // Level by level, so that the depth of a tree never becomes the depth of the stack.
            List<Folder> level = listing.list(new Folder("", root, FileStatus.of(root), null));
            while (!level.isEmpty()) {
                level = level.parallelStream()
                        .flatMap(folder -> listing.listOrSkip(folder).stream())
                        .toList();
            }
        } catch (IOException e) {
            throw Failure.unavailable("cannot read " + source.location() + ": " + Reasons.of(e), e);
        }
        return listing;
    }

    /** By path. */
    public List<SourceFile> files() {
        return files.stream().sorted(Comparator.comparing(SourceFile::path)).toList();
    }

    /** By folder. */
    public List<Checkout> checkouts() {
        return checkouts.stream().sorted(Comparator.comparing(Checkout::folder)).toList();
    }

    /** For a folder below the top of a work tree. One that git ignores as a whole was named on purpose, and is kept. */
    private void enterOuterWorkTree(Path root) {
        Repository outer = Repository.workTreeAround(root).orElse(null);
        if (outer != null && outer.top() != null && !outer.top().equals(root)) {
            // Asked from the top: inside an ignored folder, `ls-files --directory` stops with an error.
            String prefix = outer.top().relativize(root) + "/";
            GitIgnored.in(outer.top()).stream()
                    .filter(path -> path.startsWith(prefix))
                    .forEach(path -> gitIgnored.add(path.substring(prefix.length())));
            checkouts.add(outer.head("", prefix));
        }
    }

    private List<Folder> listOrSkip(Folder folder) {
        try {
            return list(folder);
        } catch (IOException e) {
            String path = folder.prefix().substring(0, folder.prefix().length() - 1);
            files.add(SourceFile.skipped(path, folder.path(), reasonFor(e)));
            return List.of();
        }
    }

    /** Notes the folder's files, and returns its folders. */
    private List<Folder> list(Folder folder) throws IOException {
        List<Path> children = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder.path())) {
            stream.forEach(children::add);
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        children.sort(null);
        if (children.contains(folder.path().resolve(".git"))) {
            Repository.workTreeAt(folder.path()).ifPresent(repository -> {
                GitIgnored.in(folder.path()).forEach(path -> gitIgnored.add(folder.prefix() + path));
                checkouts.add(repository.head(folder.prefix(), ""));
            });
        }
        List<Folder> folders = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (Path child : children) {
            String name = child.getFileName().toString();
            String path = folder.prefix() + name;
            if (VERSION_CONTROL.contains(name)) {
                continue;
            }
            if (!names.add(name)) {
                files.add(SourceFile.skipped(path, child, Skip.AMBIGUOUS_NAME));
            } else if (gitIgnored.contains(path)) {
                files.add(SourceFile.skipped(path, child, Skip.GIT_IGNORED));
            } else if (excluded.test(path)) {
                files.add(SourceFile.skipped(path, child, Skip.EXCLUDED));
            } else {
                visit(folder, path, child, folders);
            }
        }
        return folders;
    }

    private void visit(Folder parent, String path, Path file, List<Folder> folders) {
        FileStatus status;
        try {
            status = followLinks ? FileStatus.of(file) : FileStatus.of(file, NOFOLLOW_LINKS);
        } catch (IOException e) {
            files.add(SourceFile.skipped(path, file, Files.isSymbolicLink(file) ? Skip.BROKEN_LINK : reasonFor(e)));
            return;
        }
        if (!status.isFolder()) {
            files.add(SourceFile.of(path, file, status, now));
        } else if (status.isSameFileAs(dataFolder)) {
            files.add(SourceFile.skipped(path, file, Skip.EXCLUDED));
        } else if (parent.isInside(status)) {
            files.add(SourceFile.skipped(path, file, Skip.BROKEN_LINK));
        } else {
            folders.add(new Folder(path + "/", file, status, parent));
        }
    }

    /** Why a file that threw this is left out. */
    public static Skip reasonFor(IOException e) {
        return e instanceof NoSuchFileException ? Skip.VANISHED : Skip.UNREADABLE;
    }
}
