package dev.sextant.store;

import dev.sextant.model.FileEntry;
import dev.sextant.model.FileKey;
import dev.sextant.model.FileRole;
import dev.sextant.query.Plan;
import dev.sextant.source.Text;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The manifests that one caller may see, and their files. It never changes, and every read goes through it, so
 * choosing its manifests is the one place where access is decided.
 *
 * <p>Its searched files are numbered in the order that results fall back on: by role, then project, then path. A
 * version that several revisions hold is one file.
 */
public final class Snapshot implements AutoCloseable {
    private final String id;
    private final List<Manifest> manifests;
    private final Map<String, Manifest> byProject = new LinkedHashMap<>();
    private final List<IndexedFile> files = new ArrayList<>();
    private final Map<FileKey, IndexedFile> byKey;
    private final Documents documents;
    private final Facts facts;
    private final AtomicInteger users = new AtomicInteger(1);
    private int @Nullable [] pathRanks;

    /**
     * For stores.
     *
     * @param manifests by project, and within one the default revision first
     * @param opener opens the documents of the given files and fact sets
     */
    public Snapshot(
            String id, List<Manifest> manifests, BiFunction<List<IndexedFile>, List<FileKey>, Documents> opener) {
        this.id = id;
        this.manifests = List.copyOf(manifests);
        int entries = 0;
        for (Manifest manifest : manifests) {
            byProject.putIfAbsent(manifest.revision().project(), manifest);
            entries += manifest.entries().size();
        }
        this.byKey = HashMap.newHashMap(entries);
        for (FileRole role : FileRole.values()) {
            for (Manifest manifest : manifests) {
                addFiles(manifest, role);
            }
        }
        Facts.Sets sets = new Facts.Sets();
        for (Manifest manifest : manifests) {
            for (Compilation compilation : manifest.compilations()) {
                addFacts(manifest, compilation, sets);
            }
        }
        this.documents = opener.apply(files, sets.keys);
        this.facts = new Facts(this, sets, documents);
    }

    private void addFacts(Manifest manifest, Compilation compilation, Facts.Sets sets) {
        for (Compilation.Entry set : compilation.facts()) {
            manifest.holder(set).map(FileEntry::key).map(byKey::get).ifPresent(file -> sets.add(file, set.key()));
        }
    }

    private void addFiles(Manifest manifest, FileRole role) {
        List<String> alone = List.of(manifest.revision().name());
        for (FileEntry entry : manifest.entries()) {
            if (entry.role() == role && entry.key() != null) {
                addFile(new IndexedFile(files.size(), manifest.revision().project(), entry, alone));
            }
        }
    }

    private void addFile(IndexedFile file) {
        IndexedFile known = byKey.putIfAbsent(file.key(), file);
        if (known == null) {
            files.add(file);
            return;
        }
        List<String> revisions = new ArrayList<>(known.revisions());
        revisions.addAll(file.revisions());
        IndexedFile shared = new IndexedFile(known.number(), known.project(), known.entry(), List.copyOf(revisions));
        files.set(shared.number(), shared);
        byKey.put(shared.key(), shared);
    }

    /** The same for the same manifests, in any process. */
    public String id() {
        return id;
    }

    public List<Manifest> manifests() {
        return manifests;
    }

    /** The project's manifest; of several, the default revision's. */
    public Optional<Manifest> manifest(String project) {
        return Optional.ofNullable(byProject.get(project));
    }

    /** The number of searched files. */
    public int size() {
        return files.size();
    }

    public IndexedFile file(int number) {
        return files.get(number);
    }

    /** The files with these numbers, by path. */
    public Stream<IndexedFile> byPath(BitSet numbers) {
        int[] ranks = pathRanks();
        return numbers.stream()
                .mapToLong(number -> (long) ranks[number] << 32 | number)
                .sorted()
                .mapToObj(packed -> file((int) packed));
    }

    private synchronized int[] pathRanks() {
        if (pathRanks == null) {
            List<IndexedFile> sorted = new ArrayList<>(files);
            sorted.sort(Comparator.comparing((IndexedFile file) -> file.project() + "/")
                    .thenComparing(file -> file.entry().path()));
            pathRanks = new int[sorted.size()];
            for (int rank = 0; rank < sorted.size(); rank++) {
                pathRanks[sorted.get(rank).number()] = rank;
            }
        }
        return pathRanks;
    }

    /** The searched file at {@code PROJECT/dir/file}. */
    public Optional<IndexedFile> find(String path) {
        int slash = path.indexOf('/');
        return slash < 0
                ? Optional.empty()
                : manifest(path.substring(0, slash))
                        .flatMap(manifest -> manifest.entry(path.substring(slash + 1)))
                        .map(FileEntry::key)
                        .map(byKey::get);
    }

    public Candidates candidates(Plan plan) {
        return documents.candidates(plan);
    }

    public Facts facts() {
        return facts;
    }

    public ChunkReader reader() {
        return documents.reader();
    }

    /** The file's {@link Text}. */
    public byte[] text(IndexedFile file) {
        return reader().text(file);
    }

    /** The file exactly as it was indexed. */
    public byte[] bytes(IndexedFile file) {
        return Text.restore(text(file), documents.residue(file.number()));
    }

    /** For stores, which share a snapshot among callers: it stays open until one more {@link #close}. */
    public Snapshot share() {
        users.incrementAndGet();
        return this;
    }

    @Override
    public void close() {
        if (users.decrementAndGet() == 0) {
            documents.close();
        }
    }
}
