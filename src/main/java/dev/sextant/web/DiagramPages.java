package dev.sextant.web;

import dev.sextant.diagram.Diagram;
import dev.sextant.diagram.Diagrams;
import dev.sextant.diagram.Side;
import dev.sextant.diagram.Thing;
import dev.sextant.diagram.View;
import dev.sextant.store.Snapshot;
import io.javalin.http.Context;
import java.util.List;
import java.util.Set;

/** Serves {@code /diagram/KIND}. */
record DiagramPages(Snapshots snapshots, Diagrams diagrams) {
    void hierarchy(Context context) {
        Parameters parameters = new Parameters(context);
        View view = view(parameters);
        try (Snapshot snapshot = snapshots.open(parameters)) {
            List<Thing> meanings = diagrams.classes(snapshot, parameters.xref().target());
            Diagram diagram = diagrams.hierarchy(snapshot, meanings.getFirst(), view);
            reply(context, new DiagramPage(DiagramKind.HIERARCHY, diagram, view, others(meanings)));
        }
    }

    void calls(Context context) {
        Parameters parameters = new Parameters(context);
        View view = view(parameters);
        try (Snapshot snapshot = snapshots.open(parameters)) {
            List<Thing> meanings =
                    diagrams.functions(snapshot, parameters.xref().target());
            Diagram diagram = diagrams.calls(snapshot, meanings.getFirst(), view);
            reply(context, new DiagramPage(DiagramKind.CALLS, diagram, view, others(meanings)));
        }
    }

    void includes(Context context) {
        Parameters parameters = new Parameters(context);
        View view = view(parameters);
        try (Snapshot snapshot = snapshots.open(parameters)) {
            Diagram diagram = diagrams.includes(snapshot, Parameters.clean(parameters.required("path")), view);
            reply(context, new DiagramPage(DiagramKind.INCLUDES, diagram, view, List.of()));
        }
    }

    private static View view(Parameters parameters) {
        return new View(
                parameters.text("side").map(Side::labelled).map(Set::of).orElse(View.WHOLE.sides()),
                parameters
                        .text("open")
                        .map(keys -> List.of(keys.split("-", -1)))
                        .orElse(List.of()));
    }

    private static List<Thing> others(List<Thing> meanings) {
        return meanings.subList(1, meanings.size());
    }

    private static void reply(Context context, DiagramPage page) {
        Replies.page(context, "diagram", page);
    }
}
