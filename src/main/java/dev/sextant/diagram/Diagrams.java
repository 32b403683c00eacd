package dev.sextant.diagram;

import dev.sextant.model.Failure;
import dev.sextant.model.Kind;
import dev.sextant.search.Search;
import dev.sextant.store.Snapshot;
import dev.sextant.syntax.Language;
import dev.sextant.syntax.Languages;
import dev.sextant.xref.Inclusions;
import dev.sextant.xref.Precision;
import dev.sextant.xref.Section;
import dev.sextant.xref.SymbolAnswer;
import dev.sextant.xref.Target;
import dev.sextant.xref.WrittenCalls;
import dev.sextant.xref.Xref;
import dev.sextant.xref.XrefRequest;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Answers every request for a diagram. One instance serves all threads and snapshots. */
public record Diagrams(Search search, Xref xref) {
    private static final Set<Kind> IN_HIERARCHIES =
            Set.of(Kind.CLASS, Kind.STRUCT, Kind.INTERFACE, Kind.ENUM, Kind.METHOD);
    private static final Set<Kind> CALLED = Set.of(Kind.FUNCTION, Kind.METHOD, Kind.MACRO);

    public static boolean hasHierarchy(SymbolAnswer symbol) {
        return kindOf(symbol).filter(IN_HIERARCHIES::contains).isPresent();
    }

    /** A compiler follows calls through a field as well. */
    public static boolean hasCalls(SymbolAnswer symbol) {
        return kindOf(symbol)
                .filter(kind -> symbol.precision() == Precision.COMPILER
                        ? (CALLED.contains(kind) && kind != Kind.MACRO) || symbol.total(Section.ASSIGNED) > 0
                        : CALLED.contains(kind))
                .isPresent();
    }

    public static boolean hasIncludes(Language language) {
        return language.kin().equals(Languages.byId("c").kin());
    }

    private static Optional<Kind> kindOf(SymbolAnswer symbol) {
        return Optional.ofNullable(symbol.kind()).flatMap(Kind::labelled);
    }

    /** The classes and methods that the target may mean, the likeliest first; at least one. */
    public List<Thing> classes(Snapshot snapshot, Target target) {
        return meanings(snapshot, target, Diagrams::hasHierarchy, "class or method");
    }

    /** The functions that the target may mean, the likeliest first; at least one. */
    public List<Thing> functions(Snapshot snapshot, Target target) {
        return meanings(snapshot, target, Diagrams::hasCalls, "function");
    }

    private List<Thing> meanings(Snapshot snapshot, Target target, Predicate<SymbolAnswer> fits, String wanted) {
        XrefRequest request = XrefRequest.of(target)
                .withSections(Set.of(Section.DEFINITIONS, Section.DECLARATIONS, Section.ASSIGNED))
                .withLimit(1);
        // An id is one that a diagram linked to, which may be any symbol that is called.
        List<Thing> things = xref.answer(snapshot, request).symbols().stream()
                .filter(symbol -> target instanceof Target.Identified || fits.test(symbol))
                .map(Thing::of)
                .toList();
        if (things.isEmpty()) {
            throw Failure.notFound("no " + wanted + " is found there; open the diagram from its References page");
        }
        return things;
    }

    /** Below the compiler tier it has no edges. */
    public Diagram hierarchy(Snapshot snapshot, Thing centre, View view) {
        return Folding.around(centre, symbols(snapshot)::relatives, Integer.MAX_VALUE, view);
    }

    public Diagram calls(Snapshot snapshot, Thing centre, View view) {
        return Folding.around(centre, symbols(snapshot)::calls, view.sides().size() == 1 ? 4 : 2, view);
    }

    /** Headers include much the same as each other, so a second step is mostly crossing lines. */
    public Diagram includes(Snapshot snapshot, String path, View view) {
        Thing centre = Thing.file(Xref.searched(snapshot, path).path());
        Ties ties = new IncludeTies(snapshot, new Inclusions(snapshot, search, xref.files()));
        return Folding.around(centre, ties, view.sides().size() == 1 ? 2 : 1, view);
    }

    private SymbolTies symbols(Snapshot snapshot) {
        return new SymbolTies(snapshot, xref, new WrittenCalls(snapshot, search, xref.files()));
    }
}
