package dev.sextant.xref;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A symbol that a request asked for, as the syntax tier knows it.
 *
 * @param candidate null for a bare spelling
 */
record Subject(SymbolId id, @Nullable Candidate candidate, Precision precision) {
    static Subject of(Candidate candidate) {
        return of(candidate, candidate.precision());
    }

    static Subject of(Candidate candidate, Precision precision) {
        return new Subject(candidate.id(), candidate, precision);
    }

    /** The uses of the name that lead to no one definition. */
    static Subject spelling(String name) {
        return new Subject(SymbolId.spelling(name), null, Precision.NAME);
    }

    Heading heading() {
        return candidate == null
                ? new Heading(id, id.name(), null, "", precision, "", "", null)
                : new Heading(
                        id,
                        candidate.language().written(candidate.qualifiedName()),
                        candidate.kind(),
                        candidate.language().written(candidate.container()),
                        precision,
                        "",
                        "",
                        null);
    }

    /** Nearest to the origin first. */
    void addDefinitions(Lists lists, String origin) {
        for (Definition definition : candidate == null ? List.<Definition>of() : candidate.sites()) {
            Site site = definition.site();
            lists.add(
                    definition.declaration() ? Section.DECLARATIONS : Section.DEFINITIONS,
                    new SitePage.Key(Distance.rank(origin, site.path()), site.path(), site.line(), site.column()),
                    () -> site);
        }
    }
}
