package dev.sextant.indexing;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a run did to one project.
 *
 * @param analysed the number of new file versions
 * @param removed the number of searched files that are gone
 * @param branches the number of further branches and tags that came, moved or went
 * @param parsed the number of units that a compiler parsed
 * @param problem why the project was left as it was
 * @param branchProblem why one of its further branches was
 * @param compilerProblem why its compiler facts were
 */
public record Outcome(
        String project,
        int analysed,
        int removed,
        int branches,
        int parsed,
        @Nullable String problem,
        @Nullable String branchProblem,
        @Nullable String compilerProblem) {
    static Outcome unchanged(String project) {
        return read(project, 0, 0);
    }

    static Outcome read(String project, int analysed, int removed) {
        return new Outcome(project, analysed, removed, 0, 0, null, null, null);
    }

    static Outcome failed(String project, String problem) {
        return new Outcome(project, 0, 0, 0, 0, problem, null, null);
    }

    Outcome withBranches(int more) {
        return and(new Outcome(project, 0, 0, more, 0, null, null, null));
    }

    Outcome withBranchProblem(String cause) {
        return and(new Outcome(project, 0, 0, 0, 0, null, cause, null));
    }

    Outcome withParsed(int units) {
        return and(new Outcome(project, 0, 0, 0, units, null, null, null));
    }

    Outcome withCompilerProblem(String cause) {
        return and(new Outcome(project, 0, 0, 0, 0, null, null, cause));
    }

    /** This, followed by a later step of the same run. */
    Outcome and(Outcome later) {
        return new Outcome(
                project,
                analysed + later.analysed,
                removed + later.removed,
                branches + later.branches,
                parsed + later.parsed,
                later.problem != null ? later.problem : problem,
                later.branchProblem != null ? later.branchProblem : branchProblem,
                later.compilerProblem != null ? later.compilerProblem : compilerProblem);
    }

    /** Two steps of a run, each over the same projects in the same order. */
    static List<Outcome> pairwise(List<Outcome> earlier, List<Outcome> later) {
        return IntStream.range(0, earlier.size())
                .mapToObj(i -> earlier.get(i).and(later.get(i)))
                .toList();
    }

    public boolean changedAnything() {
        return analysed > 0 || removed > 0 || branches > 0 || parsed > 0;
    }

    /** Its problem or, if it has none, a branch's or its compiler's. */
    public Optional<String> anyProblem() {
        return Stream.of(problem, branchProblem, compilerProblem)
                .filter(Objects::nonNull)
                .findFirst();
    }
}
