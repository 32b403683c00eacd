package dev.sextant.xref;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.sextant.model.Kind;
import dev.sextant.model.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;

/** Decides which of one name's definitions and declarations are the same symbol. */
final class Grouping {
    /** What the sites of one symbol share. The owner is a project, a package's folder, or one file. */
    private record Key(String owner, String kin, String container, Family family) {
        static Key inProject(Definition site) {
            // Two packages may each have a class of one name.
            return of(site.language().hasPackages() ? Words.folderOf(site.path()) : site.project(), site);
        }

        static Key inFile(Definition site) {
            return of(site.path(), site);
        }

        private static Key of(String owner, Definition site) {
            return new Key(owner, site.language().kin(), site.language().key(site.container()), site.family());
        }
    }

    /** What a lone definition and the declaration that it belongs to share, however much of the container each spells. */
    private record Likeness(String kin, String innermostContainer, Family family) {
        static Likeness of(Key key) {
            return new Likeness(key.kin(), Names.last(key.container()), key.family());
        }
    }

    private Grouping() {}

    static List<Candidate> group(String name, List<Definition> definitions) {
        Set<Key> inHeaders = definitions.stream()
                .filter(site -> !site.isInTranslationUnit())
                .map(Key::inProject)
                .collect(toSet());
        List<Candidate> candidates = new ArrayList<>();
        List<Definition> shared = new ArrayList<>();
        for (List<Definition> sites : by(Key::inFile, definitions).values()) {
            if (isConfined(sites, inHeaders)) {
                candidates.add(Candidate.of(name, sites, true));
            } else {
                shared.addAll(sites);
            }
        }
        Map<Key, List<Definition>> groups = by(Key::inProject, shared);
        // After `using namespace db`, `void Table::open() {}` defines what a header declares as `db::Table::open`.
        absorb(
                groups,
                sites -> sites.stream().noneMatch(Definition::declaration),
                sites -> sites.stream().anyMatch(Definition::declaration),
                (part, whole) ->
                        part.owner().equals(whole.owner()) && Names.endsWith(whole.container(), part.container()));
        // Projects join only where one declares what just one other defines.
        absorb(
                groups,
                sites -> sites.stream().allMatch(Definition::declaration),
                sites -> !sites.stream().allMatch(Definition::declaration),
                (part, whole) -> part.container().equals(whole.container()));
        groups.values().forEach(sites -> candidates.add(Candidate.of(name, sites, false)));
        return candidates;
    }

    /** Takes the sites that one file has for one container and family. */
    private static boolean isConfined(List<Definition> sites, Set<Key> inHeaders) {
        Definition first = sites.getFirst();
        if (!first.isInTranslationUnit() || sites.stream().allMatch(Definition::declaration)) {
            return false;
        }
        if (sites.stream().anyMatch(Definition::fileLocal)) {
            return true;
        }
        return switch (first.family()) {
            case MACRO, TYPEDEF -> true;
            case TYPE -> !inHeaders.contains(Key.inProject(first));
            case VALUE ->
                first.kind() == Kind.ENUMERATOR
                        || (first.kind() == Kind.MEMBER && !inHeaders.contains(Key.inProject(first)));
            case CALLABLE, NAMESPACE, LOCAL, UNKNOWN -> false;
        };
    }

    /** Moves each part into the whole that it fits, if there is exactly one. No group is both. */
    private static void absorb(
            Map<Key, List<Definition>> groups,
            Predicate<List<Definition>> isPart,
            Predicate<List<Definition>> isWhole,
            BiPredicate<Key, Key> fits) {
        Map<Likeness, List<Key>> wholes = keys(groups, isWhole).stream().collect(groupingBy(Likeness::of));
        for (Key part : keys(groups, isPart)) {
            List<Key> fitting = wholes.getOrDefault(Likeness.of(part), List.of()).stream()
                    .filter(whole -> fits.test(part, whole))
                    .limit(2)
                    .toList();
            if (fitting.size() == 1) {
                List<Definition> sites = groups.remove(part);
                groups.computeIfAbsent(fitting.getFirst(), _ -> new ArrayList<>())
                        .addAll(sites);
            }
        }
    }

    private static List<Key> keys(Map<Key, List<Definition>> groups, Predicate<List<Definition>> wanted) {
        return groups.entrySet().stream()
                .filter(group -> wanted.test(group.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static Map<Key, List<Definition>> by(Function<Definition, Key> key, List<Definition> definitions) {
        return definitions.stream().collect(groupingBy(key, LinkedHashMap::new, toCollection(ArrayList::new)));
    }
}
