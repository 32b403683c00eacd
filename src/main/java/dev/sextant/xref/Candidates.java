package dev.sextant.xref;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Every symbol of one name, but for locals, and the rules that choose among them. */
final class Candidates {
    private record Place(String path, int position) {}

    private final List<Candidate> all;
    private final List<Candidate> shared = new ArrayList<>();
    private final Map<String, List<Candidate>> confinedByPath = new HashMap<>();
    private final Map<Place, Candidate> byPlace = new HashMap<>();

    Candidates(String name, List<Definition> definitions) {
        this.all = Grouping.group(name, definitions);
        for (Candidate candidate : all) {
            if (candidate.isConfined()) {
                confinedByPath
                        .computeIfAbsent(candidate.id().path(), _ -> new ArrayList<>())
                        .add(candidate);
            } else {
                shared.add(candidate);
            }
            candidate.sites().forEach(site -> byPlace.put(new Place(site.path(), site.position()), candidate));
        }
    }

    List<Candidate> all() {
        return all;
    }

    Optional<Candidate> definedAt(String path, int position) {
        return Optional.ofNullable(byPlace.get(new Place(path, position)));
    }

    /** The symbol that the id's file defines or, if the definition has moved out of it, the nearest of that name. */
    Optional<Candidate> identified(SymbolId id) {
        return all.stream()
                .filter(candidate -> candidate.sites().stream()
                        .anyMatch(site -> site.container().equals(id.container())
                                && Distance.sameProject(id.path(), site.path())
                                && (site.path().equals(id.path()) || !candidate.isConfined())))
                .min(Comparator.comparing((Candidate candidate) -> candidate.family() != id.family())
                        .thenComparing(candidate -> candidate.distanceFrom(id.path())));
    }

    /** What a word may mean in a file whose language has no syntax tier. */
    Meaning ofWord(String path) {
        return Meaning.undecided(visibleFrom(path));
    }

    Meaning ofUse(String path, Usage usage) {
        List<Candidate> visible = visibleFrom(path);
        if (usage.afterAccess()) {
            return Meaning.undecided(prefer(visible, Candidate::isMember));
        }
        List<Candidate> named = fitting(visible, usage);
        if (!usage.qualifier().isEmpty()) {
            List<Candidate> qualified = only(named, it -> it.isIn(usage.qualifier()));
            return qualified.isEmpty() ? Meaning.undecided(named) : nearest(path, qualified, List.of());
        }
        for (String scope = usage.enclosing(); !scope.isEmpty(); scope = Names.outer(scope)) {
            List<Candidate> inScope = within(named, scope);
            if (!inScope.isEmpty()) {
                Meaning meaning = nearest(path, inScope, List.of());
                return meaning.likely().size() == 1
                                && meaning.likely().getFirst().isMember()
                        ? Meaning.byScope(meaning.likely().getFirst())
                        : meaning;
            }
        }
        List<Candidate> members = only(named, Candidate::isMember);
        List<Candidate> others = only(named, it -> !it.isMember());
        if (others.isEmpty()) {
            return Meaning.undecided(members);
        }
        // In a class, the name may also be a member that it inherits.
        return nearest(path, others, usage.enclosing().isEmpty() ? List.of() : members);
    }

    /** Other projects count only where this one has nothing of the name. A constructor's name means its class. */
    private List<Candidate> visibleFrom(String path) {
        List<Candidate> visible = Stream.concat(confinedByPath.getOrDefault(path, List.of()).stream(), shared.stream())
                .toList();
        return prefer(prefer(visible, it -> it.isInProjectOf(path)), it -> !it.isConstructor());
    }

    /** C keeps the tags of types apart from other names, as in {@code struct stat} and {@code stat()}. */
    private static List<Candidate> fitting(List<Candidate> candidates, Usage usage) {
        if (usage.tagged()) {
            List<Candidate> types = only(candidates, it -> it.family() == Family.TYPE);
            return types.isEmpty() ? only(candidates, it -> it.family() == Family.MACRO) : types;
        }
        boolean hasFunction = candidates.stream().anyMatch(it -> it.isCallable() && !it.isMember());
        return usage.called() && hasFunction ? only(candidates, it -> it.family() != Family.TYPE) : candidates;
    }

    private static List<Candidate> within(List<Candidate> candidates, String scope) {
        return prefer(
                only(candidates, it -> it.isIn(scope)), it -> it.container().equals(scope));
    }

    private static Meaning nearest(String path, List<Candidate> candidates, List<Candidate> alsoPossible) {
        Distance best = candidates.stream()
                .map(it -> it.distanceFrom(path))
                .min(Comparator.naturalOrder())
                .orElseThrow();
        if (best == Distance.OTHER_PROJECT) {
            return Meaning.undecided(candidates);
        }
        List<Candidate> tied = only(candidates, it -> it.distanceFrom(path) == best);
        // Of `typedef struct span span`, the bare name is the typedef.
        List<Candidate> likely = prefer(prefer(tied, Candidate::isDefined), it -> it.family() != Family.TYPE);
        List<Candidate> possible = new ArrayList<>();
        if (best != Distance.SAME_FILE) {
            possible.addAll(only(candidates, it -> it.distanceFrom(path) != best));
            possible.addAll(alsoPossible);
        }
        return new Meaning(likely, possible, Precision.NAME, false);
    }

    private static List<Candidate> only(List<Candidate> candidates, Predicate<Candidate> wanted) {
        return candidates.stream().filter(wanted).toList();
    }

    private static List<Candidate> prefer(List<Candidate> candidates, Predicate<Candidate> better) {
        List<Candidate> preferred = only(candidates, better);
        return preferred.isEmpty() ? candidates : preferred;
    }
}
