package dev.sextant.store.lucene;

import dev.sextant.model.ByteReader;
import dev.sextant.model.ByteWriter;
import dev.sextant.model.FileEntry;
import dev.sextant.store.Manifest;
import dev.sextant.store.ManifestFormat;
import dev.sextant.store.Revision;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/**
 * What is published. Replacing this one file is what publishes.
 *
 * <pre>
 * long edition: random, so that a reader can tell from these eight bytes whether anything is new
 * for each revision, by project and name: the revision ({@link ManifestFormat}); string, the id of its entries
 * </pre>
 */
record Catalog(List<Item> items) {
    static final Catalog EMPTY = new Catalog(List.of());

    /** A manifest, and the name of the file that holds its entries. */
    record Item(Manifest manifest, String id) {
        Revision revision() {
            return manifest.revision();
        }
    }

    /** Reads the catalog, and those of its manifests that an earlier one does not have already. */
    static Catalog read(DataFolder folder, Catalog earlier) throws IOException {
        if (!Files.exists(folder.catalog())) {
            return EMPTY;
        }
        Map<String, List<FileEntry>> known = new HashMap<>();
        for (Item item : earlier.items) {
            known.put(item.id(), item.manifest().entries());
        }
        List<Item> items = new ArrayList<>();
        ByteReader in = folder.readChecked(folder.catalog());
        in.fixedLong();
        while (in.hasMore()) {
            Revision revision = ManifestFormat.readRevision(in);
            String id = in.string();
            List<FileEntry> entries = known.get(id);
            if (entries == null) {
                entries = ManifestFormat.readEntries(
                        folder.readChecked(folder.manifests().resolve(id)));
            }
            items.add(new Item(new Manifest(revision, entries), id));
        }
        return new Catalog(items);
    }

    /** The edition on disk, or 0 if nothing is published. */
    static long editionIn(DataFolder folder) {
        try (InputStream in = Files.newInputStream(folder.catalog())) {
            return new DataInputStream(in).readLong();
        } catch (NoSuchFileException e) {
            return 0;
        } catch (IOException e) {
            throw folder.unreadable(e);
        }
    }

    static Catalog sorted(List<Item> items) {
        Comparator<Revision> order = Comparator.comparing(Revision::project).thenComparing(Revision::name);
        return new Catalog(items.stream()
                .sorted(Comparator.comparing(Item::revision, order))
                .toList());
    }

    void write(DataFolder folder) throws IOException {
        ByteWriter out = new ByteWriter().fixedLong(ThreadLocalRandom.current().nextLong() | 1);
        for (Item item : items) {
            ManifestFormat.writeRevision(item.revision(), out);
            out.string(item.id());
        }
        folder.writeChecked(folder.catalog(), out.toBytes());
    }
}
