package dev.sextant.indexing;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a run did to one project.
 *
 * @param analysed the number of new file versions
 * @param removed the number of searched files that are gone
 * @param parsed the number of units that a compiler parsed
 * @param problem why the project was left as it was
 * @param compilerProblem why its compiler facts were
 */
public record Outcome(
        String project,
        int analysed,
        int removed,
        int parsed,
        @Nullable String problem,
        @Nullable String compilerProblem) {
    static Outcome unchanged(String project) {
        return new Outcome(project, 0, 0, 0, null, null);
    }

    Outcome withParsed(int units) {
        return new Outcome(project, analysed, removed, units, problem, compilerProblem);
    }

    Outcome withCompilerProblem(String cause) {
        return new Outcome(project, analysed, removed, parsed, problem, cause);
    }

    /** This, followed by a later step of the same run. */
    Outcome and(Outcome later) {
        return new Outcome(
                project,
                analysed + later.analysed,
                removed + later.removed,
                parsed + later.parsed,
                later.problem != null ? later.problem : problem,
                later.compilerProblem != null ? later.compilerProblem : compilerProblem);
    }

    public boolean changedAnything() {
        return analysed > 0 || removed > 0 || parsed > 0;
    }

    /** Its problem or, if it has none, its compiler's. */
    public Optional<String> anyProblem() {
        return Optional.ofNullable(problem != null ? problem : compilerProblem);
    }
}
