package dev.sextant.suggest;

import dev.sextant.model.FileEntry;
import dev.sextant.model.FileRole;
import dev.sextant.store.Manifest;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;

/** Finds listed files by a few letters of their names or, failing that, of their paths. */
final class FileFinder {
    private static final int NOT_SOURCE = 12;
    private static final int PER_FOLDER = 2;
    private static final int SEGMENTS = 8;

    private record Found(String project, FileEntry entry, boolean byName) {}

    private final List<Manifest> manifests;
    private final int limit;

    FileFinder(List<Manifest> manifests, int limit) {
        this.manifests = manifests;
        this.limit = limit;
    }

    /** A path from another machine, as a compiler prints it, loses its first folders until it is found. */
    List<Ranked<Place>> find(String typed, int line) {
        List<String> segments = List.of(typed.split("/", -1));
        String rest = String.join("/", segments.subList(Math.max(0, segments.size() - SEGMENTS), segments.size()));
        List<Ranked<Place>> found = findWhole(rest, line);
        while (found.isEmpty() && rest.indexOf('/') >= 0 && rest.indexOf('/') < rest.length() - 1) {
            rest = rest.substring(rest.indexOf('/') + 1);
            found = findWhole(rest, line);
        }
        return found;
    }

    private List<Ranked<Place>> findWhole(String typed, int line) {
        Fuzzy fuzzy = new Fuzzy(typed);
        Fuzzy name = new Fuzzy(typed.substring(typed.lastIndexOf('/') + 1));
        boolean hasFolder = typed.contains("/");
        PriorityQueue<Ranked<Found>> best =
                new PriorityQueue<>(Ranked.<Found>bestFirst().reversed());
        List<Found> others = new ArrayList<>();
        for (Manifest manifest : manifests) {
            String project = manifest.revision().project();
            String top = project + "/";
            for (FileEntry entry : manifest.entries()) {
                int score = entry.isListed() ? name.score(entry.path(), nameStart(entry.path())) : Fuzzy.NO_MATCH;
                if (name.isGood(score) && !hasFolder) {
                    offer(best, new Found(project, entry, true), score);
                } else if (name.isGood(score)) {
                    offerByPath(best, fuzzy, new Found(project, entry, false), score / 4);
                } else if (entry.isListed() && best.size() < limit && fuzzy.isIn(top, entry.path())) {
                    others.add(new Found(project, entry, false));
                }
            }
        }
        if (best.size() < limit) {
            others.forEach(file -> offerByPath(best, fuzzy, file, 0));
        }
        return best.stream()
                .map(ranked -> new Ranked<>(place(ranked.found(), fuzzy, line), ranked.score()))
                .toList();
    }

    private void offerByPath(PriorityQueue<Ranked<Found>> best, Fuzzy fuzzy, Found file, int forName) {
        int score = fuzzy.score(file.project() + "/" + file.entry().path(), 0);
        if (fuzzy.isGood(score)) {
            offer(best, file, score + forName);
        }
    }

    /** A shorter path is nearer the heart of a project. */
    private void offer(PriorityQueue<Ranked<Found>> best, Found file, int score) {
        if (best.size() == limit && score <= best.element().score()) {
            return;
        }
        int folders = (int) file.entry().path().chars().filter(c -> c == '/').count();
        best.add(new Ranked<>(
                file, score - PER_FOLDER * folders - (file.entry().role() == FileRole.SOURCE ? 0 : NOT_SOURCE)));
        if (best.size() > limit) {
            best.remove();
        }
    }

    private static Place place(Found file, Fuzzy fuzzy, int line) {
        String path = file.project() + "/" + file.entry().path();
        return new Place(path, fuzzy.places(path, file.byName() ? nameStart(path) : 0), null, path, line);
    }

    private static int nameStart(String path) {
        return path.lastIndexOf('/') + 1;
    }
}
