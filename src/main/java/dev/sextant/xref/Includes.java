package dev.sextant.xref;

import dev.sextant.store.Snapshot;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/** Finds the file that an {@code #include} names, without knowing the build's include path. */
final class Includes {
    private Includes() {}

    /** The file beside the includer, or else the one whose include folder is the fewest steps down from it. */
    static Destination resolve(Snapshot snapshot, String includer, String name) {
        String beside = normalised(includer.substring(0, includer.lastIndexOf('/') + 1) + name);
        if (Distance.sameProject(includer, beside) && snapshot.find(beside).isPresent()) {
            return new Destination.File(beside);
        }
        String tail = normalised(name);
        String project = includer.substring(0, includer.indexOf('/'));
        Comparator<String> nearest = Comparator.comparingLong((String path) ->
                        path.chars().filter(c -> c == '/').count() - Distance.sharedFolders(includer, path))
                .thenComparingInt(path -> -Distance.sharedFolders(includer, path));
        List<String> found = PathEndings.in(snapshot.manifest(project).orElseThrow(), tail)
                .sorted(nearest)
                .limit(2)
                .toList();
        boolean clear = found.size() == 1 || (found.size() == 2 && nearest.compare(found.get(0), found.get(1)) < 0);
        return clear ? new Destination.File(found.getFirst()) : new Destination.FilesNamed(tail);
    }

    /** A {@code ..} that has nothing to undo is dropped. */
    static String normalised(String path) {
        Deque<String> segments = new ArrayDeque<>();
        for (String segment : path.split("/", -1)) {
            switch (segment) {
                case "", "." -> {}
                case ".." -> segments.pollLast();
                default -> segments.add(segment);
            }
        }
        return String.join("/", segments);
    }
}
