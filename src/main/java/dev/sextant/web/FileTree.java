package dev.sextant.web;

import dev.sextant.model.FileEntry;
import dev.sextant.store.Manifest;
import dev.sextant.store.Snapshot;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One folder of the tree beside a file, opened down to that file.
 *
 * @param before how many names are left out above the nodes, in a folder that has too many
 */
public record FileTree(String path, List<Node> nodes, int before, int after) {
    private static final int MOST_NODES = 400;

    /**
     * A folder or a file.
     *
     * @param name of a folder that holds just one other, both their names, as in {@code main/java}
     * @param inside null unless it is an open folder
     */
    public record Node(
            String name,
            String path,
            boolean folder,
            boolean current,
            @Nullable FileTree inside) {}

    /** The path is that of a file or a folder, and starts with the project's name. */
    static FileTree around(Manifest manifest, String path) {
        return of(manifest, manifest.revision().project(), path);
    }

    /** What a closed folder fetches when it is opened. */
    static void serve(Context context, Snapshots snapshots) {
        Parameters parameters = new Parameters(context);
        try (Snapshot snapshot = snapshots.open(parameters)) {
            Location location = Location.of(snapshot, Parameters.clean(parameters.required("path")));
            FileTree tree = of(location.manifest(), location.path(), "");
            if (tree.nodes().isEmpty()) {
                throw location.missing();
            }
            Replies.page(context, "fileTree", tree);
        }
    }

    private static FileTree of(Manifest manifest, String folder, String current) {
        String project = manifest.revision().project() + "/";
        String prefix = (folder + "/").substring(project.length());
        List<FileEntry> entries = manifest.under(prefix);
        List<Node> nodes = new ArrayList<>();
        List<Node> files = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            String first = entries.get(i).path();
            int slash = first.indexOf('/', prefix.length());
            if (slash < 0) {
                String path = project + first;
                files.add(new Node(first.substring(prefix.length()), path, false, path.equals(current), null));
                continue;
            }
            while (i + 1 < entries.size() && entries.get(i + 1).path().regionMatches(0, first, 0, slash + 1)) {
                i++;
            }
            String shared = sharedFolder(first, entries.get(i).path());
            String path = project + shared;
            boolean open = (current + "/").startsWith(project + first.substring(0, slash + 1));
            nodes.add(new Node(
                    shared.substring(prefix.length()),
                    path,
                    true,
                    open && current.length() <= path.length(),
                    open ? of(manifest, path, current) : null));
        }
        nodes.addAll(files);
        int focus = IntStream.range(0, nodes.size())
                .filter(i -> nodes.get(i).current() || nodes.get(i).inside() != null)
                .findFirst()
                .orElse(0);
        int from = Math.clamp(focus - MOST_NODES / 2, 0, Math.max(0, nodes.size() - MOST_NODES));
        int to = Math.min(nodes.size(), from + MOST_NODES);
        return new FileTree(folder, nodes.subList(from, to), from, nodes.size() - to);
    }

    /** Paths are sorted, so what the first and the last share, all between them do. */
    private static String sharedFolder(String first, String last) {
        int slash = first.lastIndexOf('/');
        while (!last.regionMatches(0, first, 0, slash + 1)) {
            slash = first.lastIndexOf('/', slash - 1);
        }
        return first.substring(0, slash);
    }
}
