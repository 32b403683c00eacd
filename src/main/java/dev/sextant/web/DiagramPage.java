package dev.sextant.web;

import dev.sextant.diagram.Diagram;
import dev.sextant.diagram.Side;
import dev.sextant.diagram.Thing;
import dev.sextant.diagram.View;
import dev.sextant.query.QueryParser;
import dev.sextant.search.Tier;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A diagram, and the addresses of the states next to it.
 *
 * @param others the further symbols that the request may have meant
 */
public record DiagramPage(DiagramKind kind, Diagram diagram, View view, List<Thing> others) {
    public Drawing drawing() {
        return Drawing.of(this);
    }

    public Thing centre() {
        return diagram.centre();
    }

    public Thing thing(int node) {
        return diagram.nodes().get(node).thing();
    }

    /** Only a compiler knows what a class derives from. */
    public boolean needsCompiler() {
        return kind == DiagramKind.HIERARCHY && diagram.tier() != Tier.COMPILER;
    }

    public boolean has(Thing.Nature nature) {
        return diagram.nodes().stream().anyMatch(node -> node.thing().nature() == nature);
    }

    public boolean hasIndirectEdges() {
        return diagram.edges().stream().anyMatch(Diagram.Edge::indirect);
    }

    public String verb(Diagram.Edge edge) {
        return edge.indirect() ? "may run" : kind.verb();
    }

    public String sentence(Diagram.Edge edge) {
        return thing(edge.from()).name() + " " + verb(edge) + " "
                + thing(edge.to()).name();
    }

    /** Where a thing's name leads: to its code, or else to a search for it. */
    public String url(Thing thing) {
        return switch (thing.nature()) {
            case FILE -> Urls.file(thing.path());
            case SYMBOL, TOP_LEVEL ->
                thing.line() > 0 ? Urls.line(thing.path(), thing.line()) : Urls.symbol(thing.id());
            case UNDECIDED ->
                Urls.search(
                        kind == DiagramKind.INCLUDES
                                ? "path:" + QueryParser.quote("/" + thing.name())
                                : "defs:" + QueryParser.quote(thing.name()));
            case OUTSIDE ->
                thing.isNamedOnly() ? Urls.search(QueryParser.quote(thing.name())) : Urls.symbol(thing.id());
        };
    }

    public String centredOn(Thing thing) {
        return url(thing, view.sides(), List.of());
    }

    public String withSides(Set<Side> sides) {
        return url(centre(), sides, List.of());
    }

    String unfolding(Diagram.Fold fold) {
        return url(
                centre(),
                view.sides(),
                Stream.concat(view.unfolded().stream(), Stream.of(fold.key())).toList());
    }

    String folding(Diagram.Fold fold) {
        return url(
                centre(),
                view.sides(),
                view.unfolded().stream().filter(key -> !key.equals(fold.key())).toList());
    }

    private String url(Thing centre, Set<Side> sides, List<String> unfolded) {
        String url = Urls.diagram(kind, centre.id());
        if (sides.size() == 1) {
            url = Urls.with(url, "side", sides.iterator().next().label());
        }
        return unfolded.isEmpty() ? url : Urls.with(url, "open", String.join("-", unfolded));
    }
}
