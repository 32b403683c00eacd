package dev.sextant.store;

import dev.sextant.model.FileEntry;
import dev.sextant.model.FileKey;
import dev.sextant.model.FileRole;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The searched file versions of one project's manifests, by path, each once however many of them list it. */
final class Versions {
    private record Held(FileEntry entry, BitSet holders) {}

    private final String project;
    private final List<FileEntry> entries;

    /** By an entry's place: the names of the revisions that hold it. Equal lists are one object. */
    private final List<List<String>> holders;

    Versions(List<Manifest> manifests) {
        project = manifests.getFirst().revision().project();
        List<String> names =
                manifests.stream().map(manifest -> manifest.revision().name()).toList();
        if (manifests.size() == 1) {
            entries = manifests.getFirst().entries();
            holders = Collections.nCopies(entries.size(), names);
            return;
        }
        Map<FileKey, Held> byKey = new LinkedHashMap<>();
        for (int i = 0; i < manifests.size(); i++) {
            for (FileEntry entry : manifests.get(i).entries()) {
                if (entry.key() != null) {
                    byKey.computeIfAbsent(entry.key(), _ -> new Held(entry, new BitSet()))
                            .holders()
                            .set(i);
                }
            }
        }
        List<Held> sorted = byKey.values().stream()
                .sorted(Comparator.comparing(held -> held.entry().path()))
                .toList();
        Map<BitSet, List<String>> lists = new HashMap<>();
        entries = sorted.stream().map(Held::entry).toList();
        holders = sorted.stream()
                .map(held -> lists.computeIfAbsent(
                        held.holders(), set -> set.stream().mapToObj(names::get).toList()))
                .toList();
    }

    /** Appends those of one role, numbered by their places in the list. */
    void addTo(List<IndexedFile> files, FileRole role) {
        for (int i = 0; i < entries.size(); i++) {
            FileEntry entry = entries.get(i);
            if (entry.role() == role && entry.key() != null) {
                files.add(new IndexedFile(files.size(), project, entry, holders.get(i)));
            }
        }
    }
}
