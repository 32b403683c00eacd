package dev.sextant.diagram;

import dev.sextant.model.Failure;
import dev.sextant.model.Words;
import dev.sextant.search.Tier;
import dev.sextant.store.Snapshot;
import dev.sextant.xref.Precision;
import dev.sextant.xref.Section;
import dev.sextant.xref.Site;
import dev.sextant.xref.SymbolAnswer;
import dev.sextant.xref.Target;
import dev.sextant.xref.WrittenCalls;
import dev.sextant.xref.Xref;
import dev.sextant.xref.XrefAnswer;
import dev.sextant.xref.XrefRequest;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Ties between symbols, read from the lists that References shows, so that the two cannot disagree. */
record SymbolTies(Snapshot snapshot, Xref xref, WrittenCalls written) {
    private static final int MOST_SITES = 5000;

    /** Bases and derived classes or, for a method, what it overrides and what overrides it. */
    Ties.Found relatives(Thing thing, Side side) {
        return side == Side.UP
                ? ask(thing, Set.of(Section.BASES, Section.OVERRIDES), it -> direct(it.bases(), it.overrides()))
                : ask(
                        thing,
                        Set.of(Section.DERIVED, Section.OVERRIDDEN_BY),
                        it -> direct(it.derived(), it.overriddenBy()));
    }

    Ties.Found calls(Thing thing, Side side) {
        return side == Side.UP
                ? ask(thing, Set.of(Section.CALLERS), SymbolTies::callers)
                : ask(thing, Set.of(Section.CALLEES, Section.OVERRIDDEN_BY, Section.ASSIGNED), this::callees);
    }

    private Ties.Found ask(Thing thing, Set<Section> lists, Function<SymbolAnswer, Stream<Tie>> ties) {
        Set<Section> sections = EnumSet.of(Section.DEFINITIONS, Section.DECLARATIONS);
        sections.addAll(lists);
        XrefAnswer answer;
        try {
            answer = xref.answer(
                    snapshot,
                    XrefRequest.of(new Target.Identified(thing.id()))
                            .withSections(sections)
                            .withLimit(MOST_SITES));
        } catch (Failure failure) {
            if (failure.kind() != Failure.Cause.NOT_FOUND) {
                throw failure;
            }
            // A function that a macro defines has calls in it, but without a compiler no definition to ask about.
            return new Ties.Found(thing, List.of(), Tier.SYNTAX, null);
        }
        List<SymbolAnswer> symbols = answer.symbols();
        boolean cut = symbols.stream().anyMatch(it -> !it.next().isEmpty());
        return new Ties.Found(
                symbols.isEmpty() ? thing : Thing.of(symbols.getFirst()),
                symbols.stream().flatMap(ties).toList(),
                symbols.stream().allMatch(it -> it.precision() == Precision.COMPILER) ? Tier.COMPILER : Tier.SYNTAX,
                cut
                        ? "the limit of " + Words.count(MOST_SITES, "place") + " for " + thing.name()
                                + ", which References lists in full"
                        : answer.stopped());
    }

    private static Stream<Tie> direct(List<Site> classes, List<Site> methods) {
        return Stream.concat(classes.stream(), methods.stream())
                .filter(site -> Objects.equals(site.depth(), 1))
                .map(site -> to(site, false));
    }

    private static Stream<Tie> callers(SymbolAnswer function) {
        return function.callers().stream().map(call -> {
            Thing caller = call.scopeId() == null
                    ? new Thing(Thing.Nature.TOP_LEVEL, call.path(), "outside any function", call.path(), call.line())
                    : Thing.symbol(call.scopeId());
            return new Tie(caller, call.id() != null && !call.id().equals(function.id()), call.path(), call.line());
        });
    }

    /** A call to a virtual method, or through a field, goes on in each function that may stand behind it. */
    private Stream<Tie> callees(SymbolAnswer function) {
        if (function.precision() != Precision.COMPILER) {
            return function.definitions().stream().flatMap(this::writtenIn);
        }
        return Stream.concat(
                function.callees().stream().map(call -> to(call, false)),
                Stream.concat(function.overriddenBy().stream(), function.assigned().stream())
                        .map(site -> to(site, true)));
    }

    private Stream<Tie> writtenIn(Site definition) {
        return written.in(definition).stream().map(call -> {
            Thing callee = call.id() != null
                    ? Thing.symbol(call.id())
                    : call.undecided() ? Thing.undecided(call.name()) : Thing.outside(call.name());
            return new Tie(callee, false, definition.path(), call.line());
        });
    }

    private static Tie to(Site site, boolean indirect) {
        return new Tie(Thing.symbol(Objects.requireNonNull(site.id())), indirect, site.path(), site.line());
    }
}
