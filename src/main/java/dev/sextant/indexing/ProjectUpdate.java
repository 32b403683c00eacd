package dev.sextant.indexing;

import dev.sextant.model.Failure;
import dev.sextant.model.FileEntry;
import dev.sextant.model.FileKey;
import dev.sextant.model.Lapse;
import dev.sextant.model.Sha256;
import dev.sextant.model.Skip;
import dev.sextant.source.Listing;
import dev.sextant.source.Roles;
import dev.sextant.source.Source;
import dev.sextant.source.SourceFile;
import dev.sextant.source.Text;
import dev.sextant.source.git.Checkout;
import dev.sextant.store.FileVersion;
import dev.sextant.store.Manifest;
import dev.sextant.store.Origin;
import dev.sextant.store.Revision;
import dev.sextant.store.StoreWriter;
import dev.sextant.syntax.Language;
import dev.sextant.syntax.Languages;
import dev.sextant.syntax.Outline;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The difference between a source and its published manifest, and the next manifest as it fills in. */
final class ProjectUpdate {
    private final Source source;
    private final SourceRules rules;
    private final StoreWriter writer;
    private final @Nullable Manifest published;
    private final Instant listedAt = Instant.now();
    private final List<SourceFile> files;
    private final AtomicReferenceArray<@Nullable FileEntry> entries;
    private final List<Reading> readings = new ArrayList<>();
    private final AtomicInteger analysed = new AtomicInteger();
    private final int removed;
    private final List<Checkout> checkouts;

    /** Lists the source. Throws a {@link Failure} if that is impossible, or if the result cannot be trusted. */
    ProjectUpdate(Source source, @Nullable Manifest published, StoreWriter writer, Path dataFolder) {
        this.source = source;
        this.rules = new SourceRules(source);
        this.writer = writer;
        this.published = published;
        Listing listing = Listing.of(source, rules::ignores, dataFolder);
        List<SourceFile> listed = listing.files();
        this.checkouts = listing.checkouts();
        this.files = published == null ? listed : withExternal(listed, published.externalFiles());
        this.entries = new AtomicReferenceArray<>(files.size());

        Map<String, FileEntry> earlier = HashMap.newHashMap(files.size());
        if (published != null) {
            published.entries().forEach(entry -> earlier.putIfAbsent(entry.path(), entry));
        }
        if (listed.isEmpty() && !earlier.isEmpty()) {
            throw Failure.unavailable(
                    source.location() + " is empty, as an unmounted disk would be; if that is meant, run"
                            + " `sextant remove " + source.name() + "`");
        }
        for (int i = 0; i < files.size(); i++) {
            compare(i, earlier.remove(files.get(i).path()));
        }
        removed = (int)
                earlier.values().stream().filter(entry -> entry.key() != null).count();
    }

    private static List<SourceFile> withExternal(List<SourceFile> listed, Map<String, String> external) {
        if (external.isEmpty()) {
            return listed;
        }
        Map<String, String> added = new HashMap<>(external);
        listed.forEach(file -> added.remove(file.path()));
        List<SourceFile> all = new ArrayList<>(listed);
        added.forEach((path, location) -> all.add(SourceFile.at(path, Path.of(location))));
        all.sort(Comparator.comparing(SourceFile::path));
        return all;
    }

    private void compare(int position, @Nullable FileEntry earlier) {
        SourceFile file = files.get(position);
        if (file.skip() != null) {
            entries.set(position, skipped(file, file.skip(), FileEntry.NO_STAMP));
            return;
        }
        long stamp = earlier == null ? FileEntry.NO_STAMP : rules.stamp(file, earlier.language());
        if (earlier != null
                && stamp != FileEntry.NO_STAMP
                && stamp == earlier.stamp()
                && isStored(earlier)
                && !isCured(earlier)) {
            entries.set(position, earlier);
        } else {
            readings.add(new Reading(position, file));
        }
    }

    /** Whether the machine now has what it lacked when the file was analysed. */
    private static boolean isCured(FileEntry entry) {
        return entry.lapse() == Lapse.SHORTFALL
                && Languages.byId(entry.language()).shortfall().isEmpty();
    }

    /** The files that may have changed. */
    List<Reading> readings() {
        return readings;
    }

    /** The next manifest, once the store holds every file; before that, for a first index, the files that it holds. */
    Optional<Manifest> publishable() {
        boolean first = published == null || published.revision().partial();
        List<FileEntry> stored = new ArrayList<>(files.size());
        for (int i = 0; i < files.size(); i++) {
            FileEntry entry = entries.get(i);
            if (entry != null && isStored(entry)) {
                stored.add(entry);
            } else if (!first) {
                return Optional.empty();
            }
        }
        Revision revision = revisionOf(source, checkouts, listedAt, stored.size() < files.size());
        return Optional.of(published == null ? new Manifest(revision, stored) : published.with(revision, stored));
    }

    static Revision revisionOf(Source source, List<Checkout> checkouts, Instant indexedAt, boolean partial) {
        return new Revision(
                source.name(),
                Revision.DEFAULT,
                new Origin(
                        source.location(),
                        source.followLinks(),
                        checkouts,
                        source.git().bugLinks()),
                indexedAt,
                partial,
                null);
    }

    Outcome outcome() {
        return new Outcome(source.name(), analysed.get(), removed, 0, null, null);
    }

    private boolean isStored(FileEntry entry) {
        return entry.key() == null || writer.holds(entry.key());
    }

    private static FileEntry skipped(SourceFile file, Skip reason, long stamp) {
        return FileEntry.skipped(file.path(), file.size(), file.modified(), stamp, reason);
    }

    /** One file to read and, if the store does not hold that version of it, to analyse. */
    final class Reading {
        private final int position;
        private final SourceFile file;

        private Reading(int position, SourceFile file) {
            this.position = position;
            this.file = file;
        }

        long size() {
            return file.size();
        }

        void into(StoreWriter.Batch batch) {
            entries.set(position, read(batch));
        }

        private FileEntry read(StoreWriter.Batch batch) {
            byte[] content;
            try {
                content = file.read();
            } catch (IOException e) {
                return skipped(file, Listing.reasonFor(e), FileEntry.NO_STAMP);
            }
            if (content.length > SourceFile.MAX_BYTES) {
                return skipped(file, Skip.TOO_LARGE, FileEntry.NO_STAMP);
            }
            String path = file.path();
            Charset encoding = rules.encoding(path);
            if (Text.isBinary(content, encoding)) {
                return skipped(file, Skip.BINARY, rules.stamp(file, ""));
            }
            Text text = Text.decode(content, encoding);
            Language language = rules.language(path, text.bytes());
            Sha256 digest = Sha256.of(content);
            IntFunction<FileKey> keyOf =
                    version -> FileKey.of(source.name(), path, digest, language.id(), encoding.name(), version);
            FileKey key = keyOf.apply(language.versionInUse());
            Lapse lapse = null;
            if (!writer.holds(key)) {
                Outline outline = language.outline(text.bytes());
                lapse = outline.lapse();
                // A file that drops has the text tier's key, so a stored key never hides a lapse.
                key = keyOf.apply(lapse == null ? language.versionInUse() : 0);
                if (!writer.holds(key)) {
                    batch.add(new FileVersion(key, text, outline));
                    analysed.incrementAndGet();
                }
            }
            return new FileEntry(
                    path,
                    content.length,
                    file.modified(),
                    rules.stamp(file, language.id()),
                    key,
                    digest.first(),
                    language.id(),
                    Roles.of(path, text.bytes()),
                    null,
                    text.isUndecodable(),
                    lapse == null && language.shortfall().isPresent() ? Lapse.SHORTFALL : lapse);
        }
    }
}
