package dev.sextant.trace;

import dev.sextant.model.Words;
import dev.sextant.store.IndexedFile;
import dev.sextant.store.Snapshot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the indexed files that end most like a path from another machine. */
final class Suffixes {
    /**
     * The files that fit a path best.
     *
     * @param files those that share the most segments with the path's end, by path
     * @param whole whether that is all of the path
     * @param doubtful whether only the name agrees, though both have folders
     */
    record Match(List<IndexedFile> files, int segments, boolean whole, boolean doubtful) {
        static final Match NONE = new Match(List.of(), 0, false, false);
    }

    private final Map<String, List<IndexedFile>> byName = new HashMap<>();

    /** Only these paths may be asked about, so that one pass over the index serves them all. */
    Suffixes(Snapshot snapshot, Collection<String> paths) {
        paths.forEach(path -> byName.put(nameOf(path), new ArrayList<>()));
        for (int number = 0; !byName.isEmpty() && number < snapshot.size(); number++) {
            IndexedFile file = snapshot.file(number);
            List<IndexedFile> namesakes = byName.get(Words.nameOf(file.entry().path()));
            if (namesakes != null) {
                namesakes.add(file);
            }
        }
        byName.values().forEach(files -> files.sort(Comparator.comparing(IndexedFile::path)));
    }

    List<IndexedFile> namesakes(String path) {
        return byName.getOrDefault(nameOf(path), List.of());
    }

    Match of(String path) {
        List<String> wanted = segments(path);
        List<IndexedFile> best = new ArrayList<>();
        int most = 0;
        for (IndexedFile file : namesakes(path)) {
            int shared = shared(wanted, List.of(file.path().split("/", -1)));
            if (shared > most) {
                most = shared;
                best.clear();
            }
            if (shared == most) {
                best.add(file);
            }
        }
        boolean whole = most == wanted.size();
        boolean inFolders = best.stream().allMatch(file -> file.entry().path().contains("/"));
        return new Match(best, most, whole, most == 1 && !whole && inFolders);
    }

    private static int shared(List<String> one, List<String> other) {
        int shared = 0;
        while (shared < Math.min(one.size(), other.size())
                && one.get(one.size() - 1 - shared).equals(other.get(other.size() - 1 - shared))) {
            shared++;
        }
        return shared;
    }

    private static String nameOf(String path) {
        return Words.nameOf(path.replace('\\', '/'));
    }

    /** A {@code ..} that has nothing to undo is dropped. */
    private static List<String> segments(String path) {
        List<String> segments = new ArrayList<>();
        for (String segment : path.replace('\\', '/').split("/", -1)) {
            if (segment.equals("..") && !segments.isEmpty()) {
                segments.removeLast();
            } else if (!segment.isEmpty() && !segment.equals(".") && !segment.equals("..")) {
                segments.add(segment);
            }
        }
        return segments;
    }
}
