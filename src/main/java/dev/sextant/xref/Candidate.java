package dev.sextant.xref;

import dev.sextant.model.FileRole;
import dev.sextant.model.Kind;
import dev.sextant.syntax.Language;
import dev.sextant.syntax.Languages;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The definitions and declarations that are taken for one symbol. Overloads are one symbol at this tier. */
final class Candidate {
    private static final Comparator<Definition> DEFINITIONS_FIRST = Comparator.comparing(Definition::declaration)
            .thenComparing(Definition::path)
            .thenComparingInt(Definition::position);

    private final SymbolId id;
    private final List<Definition> sites;
    private final Kind kind;
    private final String container;
    private final boolean confined;

    private Candidate(SymbolId id, List<Definition> sites, Kind kind, String container, boolean confined) {
        this.id = id;
        this.sites = sites;
        this.kind = kind;
        this.container = container;
        this.confined = confined;
    }

    /** A confined symbol cannot be named outside the one file that defines it. */
    static Candidate of(String name, List<Definition> definitions, boolean confined) {
        List<Definition> sites = definitions.stream().sorted(DEFINITIONS_FIRST).toList();
        Definition first = sites.getFirst();
        // The declaration in a class knows the whole container, and that the function is a method.
        Definition fullest = sites.stream()
                .max(Comparator.comparingInt(
                                (Definition site) -> site.container().length())
                        .thenComparing(site -> isMember(site.kind())))
                .orElseThrow();
        SymbolId id = new SymbolId(first.family(), first.path(), first.container(), first.spelling(name), 0);
        return new Candidate(
                id, sites, isMember(fullest.kind()) ? fullest.kind() : first.kind(), fullest.container(), confined);
    }

    static Candidate local(SymbolId id, Definition definition) {
        return new Candidate(id, List.of(definition), definition.kind(), id.container(), true);
    }

    SymbolId id() {
        return id;
    }

    /** Definitions before declarations, then by place. */
    List<Definition> sites() {
        return sites;
    }

    Kind kind() {
        return kind;
    }

    Family family() {
        return id.family();
    }

    String container() {
        return container;
    }

    String qualifiedName() {
        return kind.isLocal() ? id.name() : Names.join(container, id.name());
    }

    Language language() {
        return sites.getFirst().language();
    }

    /** That of the file with its first definition. */
    FileRole role() {
        return sites.getFirst().role();
    }

    boolean isConfined() {
        return confined;
    }

    /** Whether it is a function in another, which only a use that is bound by scope can mean. */
    boolean isNested() {
        return kind == Kind.FUNCTION
                && sites.getFirst().fileLocal()
                && !container.isEmpty()
                && language().nestsFunctions();
    }

    boolean isDefined() {
        return !sites.getFirst().declaration();
    }

    boolean isMember() {
        return isMember(kind);
    }

    boolean isCallable() {
        return family() == Family.CALLABLE || family() == Family.MACRO;
    }

    boolean isConstructor() {
        return family() == Family.CALLABLE && Names.endsWith(container, id.name());
    }

    /** The best that can be said of its references: those of a local or a member are found by scope. */
    Precision precision() {
        return kind.isLocal() || isMember() ? Precision.SYNTAX : Precision.NAME;
    }

    /** Whether the class or namespace holds it. An enumerator may be named without its enum. */
    boolean isIn(String scope) {
        String own = language().key(container);
        String asked = language().key(scope);
        return Names.agree(own, asked) || (kind == Kind.ENUMERATOR && Names.agree(Names.outer(own), asked));
    }

    /** Whether a reader's qualifier, which may leave out outer namespaces but adds none, fits it. */
    boolean isNamedBy(String qualifier) {
        return (isIn(qualifier) && qualifier.length() <= container.length())
                || Languages.forPath(id.path())
                        .containersOf(id.path(), container)
                        .anyMatch(whole -> Names.endsWith(whole, qualifier));
    }

    boolean isInProjectOf(String path) {
        return sites.stream().anyMatch(site -> Distance.sameProject(path, site.path()));
    }

    Distance distanceFrom(String path) {
        Distance nearest = Distance.OTHER_PROJECT;
        for (Definition site : sites) {
            Distance distance = Distance.between(path, site.path());
            nearest = distance.compareTo(nearest) < 0 ? distance : nearest;
        }
        return nearest;
    }

    int rankFrom(String path) {
        return sites.stream()
                .mapToInt(site -> Distance.rank(path, site.path()))
                .min()
                .orElseThrow();
    }

    /** The one definition that is nearer to this file than all others; failing any definition, such a declaration. */
    Optional<Site> clearestFrom(String path) {
        List<Definition> nearest = sites.stream()
                .filter(site -> site.declaration() != isDefined())
                .sorted(Comparator.comparing(site -> Distance.between(path, site.path())))
                .limit(2)
                .toList();
        boolean tied = nearest.size() == 2
                && Distance.between(path, nearest.get(0).path())
                        == Distance.between(path, nearest.get(1).path());
        return tied ? Optional.empty() : Optional.of(nearest.getFirst().site());
    }

    private static boolean isMember(Kind kind) {
        return kind == Kind.MEMBER || kind == Kind.METHOD;
    }
}
