package dev.sextant.xref;

import dev.sextant.syntax.Language;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** The symbols of one name that some files can see, and the rules that choose among them. */
final class Visible {
    private static final int RULES_KEPT = 256;

    private final List<Candidate> candidates;
    private final boolean bareMembers;
    private final Meaning anyOfThem;
    private final Meaning anyMember;

    /** From a file's path to the meaning. A name may have thousands of members, so all else is worked out once. */
    private final Map<Usage, Function<String, Meaning>> rules = new HashMap<>();

    /** Other projects count only where that of the path has nothing of the name. A constructor's name is its class. */
    Visible(List<Candidate> named, String path, Language language) {
        List<Candidate> all = only(named, it -> !it.isNested());
        this.bareMembers = language.hasBareMembers();
        List<Candidate> inProject = only(all, it -> it.isInProjectOf(path));
        this.candidates = prefer(inProject.isEmpty() ? all : inProject, it -> !it.isConstructor());
        this.anyOfThem = inProject.isEmpty() ? Meaning.UNKNOWN : Meaning.undecided(candidates);
        this.anyMember = Meaning.undecided(prefer(candidates, Candidate::isMember));
    }

    /** What a word may mean in prose or data: any symbol of its own project. */
    Meaning ofWord() {
        return anyOfThem;
    }

    Meaning ofUse(String path, Usage usage) {
        if (usage.afterAccess()) {
            return anyMember;
        }
        if (rules.size() > RULES_KEPT) {
            rules.clear();
        }
        return rules.computeIfAbsent(usage, this::rule).apply(path);
    }

    private Function<String, Meaning> rule(Usage usage) {
        List<Candidate> named = fitting(usage);
        if (!usage.qualifier().isEmpty()) {
            List<Candidate> qualified = only(named, it -> it.isIn(usage.qualifier()));
            return qualified.isEmpty() ? undecided(named) : path -> nearest(path, qualified, List.of());
        }
        List<Candidate> members = only(named, Candidate::isMember);
        List<Candidate> others = only(named, it -> !it.isMember());
        for (String scope = usage.enclosing(); !scope.isEmpty(); scope = Names.outer(scope)) {
            List<Candidate> inScope = within(bareMembers ? named : others, scope);
            if (!inScope.isEmpty()) {
                return path -> byScopeIfMember(nearest(path, inScope, List.of()));
            }
        }
        // In a class, the name may also be a member that it inherits.
        List<Candidate> inherited = usage.enclosing().isEmpty() || !bareMembers ? List.of() : members;
        return others.isEmpty() ? undecided(members) : path -> nearest(path, others, inherited);
    }

    private static Function<String, Meaning> undecided(List<Candidate> possible) {
        Meaning meaning = Meaning.undecided(possible);
        return _ -> meaning;
    }

    private static Meaning byScopeIfMember(Meaning meaning) {
        return meaning.likely().size() == 1 && meaning.likely().getFirst().isMember()
                ? Meaning.byScope(meaning.likely().getFirst())
                : meaning;
    }

    /** C keeps the tags of types apart from other names, as in {@code struct stat} and {@code stat()}. */
    private List<Candidate> fitting(Usage usage) {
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
