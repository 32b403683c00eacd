package dev.sextant.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.model.Skip;
import dev.sextant.source.git.BlobIds;
import dev.sextant.source.git.Blobs;
import dev.sextant.source.git.Checkout;
import dev.sextant.source.git.Git;
import dev.sextant.source.git.GitProcess;
import dev.sextant.source.git.Refs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Lists commits from git's objects, with no checkout. Their files can be read until it is closed. */
public final class CommitWalk implements AutoCloseable {
    private static final String FOLDER = "040000";
    private static final String LINK = "120000";
    private static final String SUBMODULE = "160000";

    private final Map<Path, Blobs> blobs = new HashMap<>();

    /**
     * The files of a commit, and of its submodules where they are at hand.
     *
     * @param top the project's top, at the commit
     * @param excluded tells the paths to leave out; it is asked about folders too
     * @param atHand the project's repositories on this machine
     */
    public Listing list(Checkout top, Predicate<String> excluded, List<Checkout> atHand) {
        List<SourceFile> files = new ArrayList<>();
        List<Checkout> checkouts = new ArrayList<>(List.of(top));
        for (int next = 0; next < checkouts.size(); next++) {
            list(
                    checkouts.get(next),
                    excluded,
                    files::add,
                    (path, commit) -> atHand.stream()
                            .filter(nested ->
                                    nested.folder().equals(path + "/") && Refs.hasCommit(nested.gitFolder(), commit))
                            .findFirst()
                            .ifPresentOrElse(
                                    nested -> checkouts.add(nested.at(commit, null)),
                                    () -> files.add(SourceFile.skipped(path, Skip.SUBMODULE))));
        }
        return Listing.sorted(files, checkouts);
    }

    private void list(
            Checkout checkout,
            Predicate<String> excluded,
            Consumer<SourceFile> files,
            BiConsumer<String, String> submodules) {
        List<String> command = new ArrayList<>(List.of(
                "ls-tree", "-r", "-t", "-l", "-z", "--full-tree", Objects.requireNonNull(checkout.commit()), "--"));
        if (!checkout.prefix().isEmpty()) {
            command.add(checkout.prefix());
        }
        Blobs reader = blobs.computeIfAbsent(checkout.gitFolder(), Blobs::new);
        Set<String> seen = new HashSet<>();
        String leftOut = null;
        try (GitProcess git = Git.in(checkout.gitFolder(), command).unlimited().start()) {
            for (byte[] bytes = git.readUntil('\0'); bytes != null; bytes = git.readUntil('\0')) {
                Item item = Item.parse(new String(bytes, UTF_8));
                String path = checkout.inProject(item.path()).orElse(null);
                if (path == null || (leftOut != null && path.startsWith(leftOut))) {
                    continue;
                }
                String name = path.substring(path.lastIndexOf('/') + 1);
                boolean ambiguous = !seen.add(path) || name.equals(".") || name.equals("..");
                leftOut = null;
                if (Listing.isVersionControl(name)) {
                    leftOut = path + "/";
                } else if (ambiguous || excluded.test(path)) {
                    leftOut = path + "/"; // a folder's contents follow it
                    files.accept(SourceFile.skipped(path, ambiguous ? Skip.AMBIGUOUS_NAME : Skip.EXCLUDED));
                } else if (item.mode().equals(SUBMODULE)) {
                    submodules.accept(path, item.id());
                } else if (!item.mode().equals(FOLDER)) {
                    files.accept(item.asFile(path, reader));
                }
            }
        }
    }

    /** One line of {@code ls-tree -l}. The size is a word where there is none, or the object is missing. */
    private record Item(String mode, String id, String size, String path) {
        static Item parse(String line) {
            int tab = line.indexOf('\t');
            int id = line.indexOf(' ', FOLDER.length() + 1) + 1;
            int size = line.indexOf(' ', id);
            return new Item(
                    line.substring(0, FOLDER.length()),
                    line.substring(id, size),
                    line.substring(size, tab).strip(),
                    line.substring(tab + 1));
        }

        SourceFile asFile(String inProject, Blobs reader) {
            String blob = id;
            long bytes = Character.isDigit(size.charAt(0)) ? Long.parseLong(size) : 0;
            Skip skip = mode.equals(LINK) ? Skip.LINK : bytes > SourceFile.MAX_BYTES ? Skip.TOO_LARGE : null;
            long prefix = BlobIds.prefixOf(blob);
            return new SourceFile(inProject, () -> reader.read(blob), bytes, 0, prefix | 1, prefix, skip);
        }
    }

    @Override
    public void close() {
        blobs.values().forEach(Blobs::close);
    }
}
