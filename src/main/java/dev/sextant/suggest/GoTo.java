package dev.sextant.suggest;

import dev.sextant.model.Failure;
import dev.sextant.store.Manifest;
import dev.sextant.store.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Go to anything: the files and definitions that a few typed letters may stand for, in one order. */
public final class GoTo {
    private static final int LISTED = 40;
    private static final int LONGEST = 256;

    /** A line as compilers, editors and GitHub write it, or the colon that is about to start one. */
    private static final Pattern LINE = Pattern.compile("(?::|#L|\\()(\\d{1,9})(?:[:,-]L?\\d*)?[):]?$|(?<!:):$");

    private GoTo() {}

    /** Best first. With no projects named, in all. */
    public static List<Place> find(Snapshot snapshot, List<String> projects, String text) {
        if (text.length() > LONGEST) {
            throw Failure.badInput("the limit on a name to go to is " + LONGEST + " characters; type a part of it");
        }
        String typed = text.strip().replace(" ", "").replace('\\', '/');
        Matcher suffix = LINE.matcher(typed);
        int line = 0;
        if (suffix.find()) {
            line = suffix.group(1) == null ? 0 : Integer.parseInt(suffix.group(1));
            typed = typed.substring(0, suffix.start());
        }
        if (typed.isEmpty()) {
            return List.of();
        }
        List<Ranked<Place>> found = new ArrayList<>();
        if (!typed.contains("::")) {
            found.addAll(new FileFinder(manifests(snapshot, projects), LISTED).find(typed, line));
        }
        if (line == 0 && !typed.contains("/")) {
            String name = typed.endsWith("()") ? typed.substring(0, typed.length() - 2) : typed;
            SymbolFinder symbols = new SymbolFinder(new Names(snapshot, projects), name);
            symbols.find().stream()
                    .limit(LISTED)
                    .forEach(ranked -> found.add(new Ranked<>(symbols.place(ranked.found()), ranked.score())));
        }
        return found.stream()
                .sorted(Ranked.<Place>bestFirst()
                        .thenComparing(
                                Ranked::found, Comparator.comparing(Place::path).thenComparingInt(Place::line)))
                .limit(LISTED)
                .map(Ranked::found)
                .toList();
    }

    static List<Manifest> manifests(Snapshot snapshot, List<String> projects) {
        return snapshot.manifests().stream()
                .filter(manifest -> projects.isEmpty()
                        || projects.contains(manifest.revision().project()))
                .toList();
    }
}
