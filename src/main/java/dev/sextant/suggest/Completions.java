package dev.sextant.suggest;

import dev.sextant.model.FileEntry;
import dev.sextant.model.Kind;
import dev.sextant.model.Words;
import dev.sextant.query.TypedQuery;
import dev.sextant.search.Revisions;
import dev.sextant.store.Manifest;
import dev.sextant.store.Revision;
import dev.sextant.store.Snapshot;
import dev.sextant.syntax.Language;
import dev.sextant.syntax.Languages;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Completes the last word of a query: a prefix, a filter's value, a path or a name. */
public final class Completions {
    private static final int LISTED = 8;
    private static final int WORDS = 24;
    private static final int CHUNKS_OF_A_NAME = 4;
    private static final int SHORTEST_NAME = 2;
    private static final int LONGEST = 256;

    /**
     * The text takes the place of the last so many characters.
     *
     * @param label the text, or what tells it from the others
     */
    public record Completion(int replaced, String text, String label, String detail) {}

    private record Prefix(String name, String finds) {}

    private static final List<Prefix> PREFIXES = List.of(
            new Prefix("defs", "definitions"),
            new Prefix("refs", "uses in code"),
            new Prefix("path", "by path"),
            new Prefix("lang", "by language"),
            new Prefix("repo", "by project"),
            new Prefix("kind", "of definition"),
            new Prefix("in", "comments, strings, code"),
            new Prefix("is", "test, generated…"),
            new Prefix("word", "whole word"),
            new Prefix("case", "yes or no"),
            new Prefix("rev", "a branch or tag"),
            new Prefix("hist", "commit messages"));

    private final Snapshot snapshot;
    private final Revisions revisions;
    private final List<String> projects;

    /** With no projects named, from all. */
    public Completions(Snapshot snapshot, Revisions revisions, List<String> projects) {
        this.revisions = revisions;
        this.snapshot = snapshot;
        this.projects = projects;
    }

    /** For the text before the caret. */
    public List<Completion> of(String typed) {
        int start = typed.length();
        while (start > 0 && !Character.isWhitespace(typed.charAt(start - 1))) {
            start--;
        }
        while (typed.startsWith("(", start) || typed.startsWith("-", start)) {
            start++;
        }
        String word = typed.substring(start);
        return word.length() > LONGEST
                ? List.of()
                : candidates(word)
                        .filter(completion -> !typed.endsWith(completion.text()))
                        .distinct()
                        .limit(LISTED)
                        .toList();
    }

    private Stream<Completion> candidates(String word) {
        int colon = word.indexOf(':');
        String prefix = word.substring(0, Math.max(0, colon));
        String value = word.substring(colon + 1);
        return switch (prefix) {
            case "path", "file", "f" -> paths(prefix, value);
            case "lang" -> languages(value);
            case "repo", "project" ->
                values(prefix, value, revisions.all().stream().map(Revision::project));
            case "kind" -> values(prefix, value, Stream.of(Kind.values()).map(Kind::label));
            case "in" -> values(prefix, value, Stream.of("code", "comments", "strings"));
            case "is" -> values(prefix, value, Stream.of("test", "generated", "vendored", "unreferenced"));
            case "case" -> values(prefix, value, Stream.of("yes", "no"));
            case "rev", "branch" ->
                values(
                        prefix,
                        value,
                        revisions.all().stream()
                                .filter(it -> it.origin().top().isPresent())
                                .map(Revision::label));
            case "hist" -> Stream.empty();
            case "defs", "def", "sym", "refs", "ref" -> names(value, value.contains("::") || value.contains("."));
            default -> Stream.concat(prefixes(word), names(word, word.contains("::")));
        };
    }

    private static Stream<Completion> prefixes(String word) {
        return PREFIXES.stream()
                .filter(prefix -> prefix.name().startsWith(word))
                .map(prefix -> new Completion(word.length(), prefix.name() + ":", prefix.name() + ":", prefix.finds()));
    }

    private static Stream<Completion> values(String prefix, String typed, Stream<String> values) {
        return values.filter(value -> startsWith(value, 0, typed)).map(value -> value(prefix, typed, value, value, ""));
    }

    /** A space follows all but a folder, which can be typed on. */
    private static Completion value(String prefix, String typed, String value, String label, String detail) {
        String text = TypedQuery.filter(prefix, value) + (value.endsWith("/") ? "" : " ");
        return new Completion(prefix.length() + 1 + typed.length(), text, label, detail);
    }

    private static boolean startsWith(String text, int from, String typed) {
        return text.regionMatches(true, from, typed, 0, typed.length());
    }

    private Stream<Completion> languages(String typed) {
        Map<String, Integer> files = new HashMap<>();
        GoTo.manifests(snapshot, projects).stream()
                .flatMap(manifest -> manifest.entries().stream())
                .filter(entry -> entry.skip() == null)
                .forEach(entry -> files.merge(entry.language(), 1, Integer::sum));
        return largestFirst(files).flatMap(each -> {
            Language language = Languages.byId(each.getKey());
            return startsWith(language.id(), 0, typed) || startsWith(language.title(), 0, typed)
                    ? Stream.of(
                            value("lang", typed, language.id(), language.id(), Words.count(each.getValue(), "file")))
                    : Stream.empty();
        });
    }

    /** What is typed may start at any folder of a path, and is completed to the end of one more segment. */
    private Stream<Completion> paths(String prefix, String typed) {
        Map<String, Integer> files = new HashMap<>();
        for (Manifest manifest : GoTo.manifests(snapshot, projects)) {
            String top = manifest.revision().project() + "/";
            boolean fromTop = !typed.isEmpty() && (startsWith(top, 0, typed) || typed.startsWith(top));
            for (FileEntry entry : manifest.entries()) {
                if (entry.skip() == null) {
                    completed(fromTop ? top + entry.path() : entry.path(), typed)
                            .forEach(path -> files.merge(path, 1, Integer::sum));
                }
            }
        }
        int known = typed.lastIndexOf('/') + 1;
        return largestFirst(files)
                .map(each -> value(
                        prefix,
                        typed,
                        each.getKey(),
                        each.getKey().substring(known),
                        each.getValue() == 1 ? "" : Words.count(each.getValue(), "file")));
    }

    private static Set<String> completed(String path, String typed) {
        Set<String> found = Set.of();
        int start = 0;
        do {
            if (startsWith(path, start, typed)) {
                int slash = path.indexOf('/', start + typed.length());
                found = new HashSet<>(found);
                found.add(path.substring(start, slash < 0 ? path.length() : slash + 1));
            }
            start = path.indexOf('/', start) + 1;
        } while (start > 0 && !typed.isEmpty());
        return found;
    }

    private static Stream<Map.Entry<String, Integer>> largestFirst(Map<String, Integer> counts) {
        return counts.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue(Comparator.reverseOrder())
                        .thenComparing(Map.Entry::getKey));
    }

    /** The commonest names first; after a qualifier, its members. */
    private Stream<Completion> names(String word, boolean qualified) {
        int start = word.length();
        while (start > 0 && Names.isWordCharacter(word.charAt(start - 1))) {
            start--;
        }
        String typed = word.substring(start);
        Names names = new Names(snapshot, projects);
        Stream<Defined> found;
        if (qualified) {
            Set<String> seen = new HashSet<>();
            SymbolFinder members = new SymbolFinder(names, word);
            found = members.find().stream()
                    .map(Ranked::found)
                    .filter(members::hasOwnerAsTyped)
                    .filter(it -> startsWith(it.name(), 0, typed) && seen.add(it.name()));
        } else if (typed.length() >= SHORTEST_NAME) {
            found = names.startingWith(typed, WORDS).stream()
                    .flatMap(common -> spelt(names.called(common.folded(), CHUNKS_OF_A_NAME), typed).stream());
            if (typed.chars().anyMatch(Character::isUpperCase)) {
                found = found.sorted(Comparator.comparing(it -> !it.name().startsWith(typed)));
            }
        } else {
            found = Stream.empty();
        }
        return found.map(it -> new Completion(
                typed.length(), it.name(), it.name(), it.label().kind().label()));
    }

    /** Of names that differ only in case, the one that starts as typed. */
    private static Optional<Defined> spelt(List<Defined> definitions, String typed) {
        return definitions.stream().min(Comparator.comparing(it -> !it.name().startsWith(typed)));
    }
}
