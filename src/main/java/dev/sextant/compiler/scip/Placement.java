package dev.sextant.compiler.scip;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Where an index's documents lie in a project. The index may have been made on another machine, and of a folder above
 * or below the project's top. Paths are only compared here, never opened.
 *
 * @param root the folder that documents' paths start from, by its segments
 * @param top the project's top, in the same terms
 */
record Placement(List<String> root, List<String> top) {
    private static final int DEEPEST_ROOT = 64;

    /** Of the likely placements, the first that finds the most documents among the project's files. */
    static Placement choose(
            String projectRoot, Path index, Path source, Collection<String> documents, Predicate<String> isFile) {
        List<String> root = resolve(List.of(), decoded(projectRoot));
        List<String> here = resolve(List.of(), source.toString());
        List<Placement> likely = new ArrayList<>();
        likely.add(new Placement(root, here));
        if (root.size() <= DEEPEST_ROOT) {
            for (int depth = 0; depth < root.size(); depth++) {
                likely.add(new Placement(root, root.subList(0, depth)));
            }
        }
        likely.add(new Placement(resolve(List.of(), index + "/.."), here));
        likely.add(new Placement(root, root));
        for (int depth = here.size() - 1; depth > 0; depth--) {
            likely.add(new Placement(root, resolve(root, String.join("/", here.subList(depth, here.size())))));
        }
        Placement best = likely.getFirst();
        long most = 0;
        for (int i = 0; i < likely.size() && most < documents.size(); i++) {
            Placement next = likely.get(i);
            long found = documents.stream()
                    .flatMap(path -> next.pathOf(path).stream())
                    .filter(isFile)
                    .count();
            if (found > most) {
                best = next;
                most = found;
            }
        }
        return best;
    }

    /** Within the project; empty for a document outside it. */
    Optional<String> pathOf(String document) {
        List<String> path = resolve(root, document);
        return path.size() > top.size() && path.subList(0, top.size()).equals(top)
                ? Optional.of(String.join("/", path.subList(top.size(), path.size())))
                : Optional.empty();
    }

    private static List<String> resolve(List<String> folder, String path) {
        String slashed = path.replace('\\', '/');
        List<String> segments = new ArrayList<>(slashed.startsWith("/") ? List.of() : folder);
        for (String segment : slashed.split("/", -1)) {
            if (segment.equals("..")
                    && !segments.isEmpty()
                    && !segments.getLast().equals("..")) {
                segments.removeLast();
            } else if (!segment.isEmpty() && !segment.equals(".")) {
                segments.add(segment);
            }
        }
        return segments;
    }

    /** It should be a URI, but some indexers put a bare path after the scheme. */
    private static String decoded(String projectRoot) {
        String path = projectRoot.startsWith("file:") ? projectRoot.substring("file:".length()) : projectRoot;
        try {
            return URLDecoder.decode(path.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException e) {
            return path;
        }
    }
}
