package dev.sextant.xref;

import dev.sextant.model.FactSet;
import dev.sextant.model.Occurrence;
import dev.sextant.model.Occurrence.Form;
import dev.sextant.model.Symbol;
import dev.sextant.search.Entity;
import dev.sextant.search.Spot;
import dev.sextant.search.UnseenNames;
import dev.sextant.store.IndexedFile;
import dev.sextant.store.Labels;
import dev.sextant.syntax.Language;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills the lists of compilers' symbols, for one request. */
final class CompiledLists {
    private final Graph graph;
    private final Ids ids;
    private final Spots spots;
    private final XrefRequest request;
    private final String origin;

    /** Definitions come nearest to the origin first. It is a path, or empty. */
    CompiledLists(Graph graph, Ids ids, XrefRequest request, String origin) {
        this.graph = graph;
        this.ids = ids;
        this.spots = new Spots(graph.entities().snapshot());
        this.request = request;
        this.origin = origin;
    }

    Heading heading(Entity entity) {
        Symbol symbol = entity.symbol();
        Language language = entity.seenIn().language();
        FactSet.Description description = graph.entities().description(entity);
        return new Heading(
                ids.of(entity),
                symbol.kind().isLocal() ? symbol.name() : language.written(symbol.qualifiedName()),
                symbol.kind(),
                language.written(symbol.qualifier()),
                Precision.COMPILER,
                description.signature(),
                description.doc(),
                graph.entities().isUnreferenced(entity, graph.deadline()));
    }

    void fill(Entity entity, Lists lists) {
        lists.pages().forEach((section, page) -> {
            switch (section) {
                case DEFINITIONS -> addNearestFirst(page, graph.mentions(entity, Form.DEFINITION));
                case DECLARATIONS -> addNearestFirst(page, graph.mentions(entity, Form.DECLARATION));
                case BASES, OVERRIDES -> addRelatives(page, graph.ancestors(entity));
                case DERIVED, OVERRIDDEN_BY -> addRelatives(page, graph.descendants(entity));
                case ASSIGNED, ASSIGNED_TO ->
                    graph.storings(entity).forEach(it -> addAbout(page, it.place(), it.other(), null));
                case REFERENCES -> addReferences(page, entity);
                case TEXTUAL -> addTextual(page, entity);
                case CALLERS -> addCallers(page, entity);
                case CALLEES -> graph.callees(entity).forEach(call -> addAbout(page, call, graph.entityOf(call), null));
            }
        });
    }

    private void addNearestFirst(SitePage page, Stream<Mention> mentions) {
        mentions.forEach(it -> page.add(key(it, Distance.rank(origin, it.file().path()), 0), () -> site(it)));
    }

    private void addReferences(SitePage page, Entity entity) {
        graph.mentions(entity, Form.REFERENCE)
                .filter(it -> request.keeps(it.occurrence().role()))
                .forEach(it -> page.add(key(it, 0, 0), () -> site(it)));
    }

    private void addRelatives(SitePage page, List<Graph.Relative> relatives) {
        for (Graph.Relative relative : relatives) {
            graph.home(relative.entity()).ifPresent(home -> addAbout(page, home, relative.entity(), relative.depth()));
        }
    }

    private void addCallers(SitePage page, Entity function) {
        Set<SitePage.Key> places = new HashSet<>();
        graph.callers(function)
                .filter(call -> places.add(key(call, 0, 0)))
                .forEach(call -> addAbout(page, call, graph.entityOf(call), null));
    }

    /** A site that stands for another symbol. */
    private void addAbout(SitePage page, Mention place, Entity other, @Nullable Integer depth) {
        page.add(
                key(place, 0, other.id()),
                () -> site(place)
                        .about(
                                ids.of(other).encode(),
                                other.seenIn().language().written(other.symbol().qualifiedName()),
                                depth));
    }

    /** There may be a tree's worth of them, so they are counted past the page only on request. */
    private void addTextual(SitePage page, Entity entity) {
        boolean all = new UnseenNames(graph.entities(), entity, graph.deadline()).visitWhile(spot -> {
            page.add(key(spot.file(), 0, spot.line(), spot.byteColumn(), 0), () -> textualSite(spot));
            return request.count() || !page.overflows();
        });
        if (!all) {
            page.markTotalAsLowerBound();
        }
    }

    private static SitePage.Key key(Mention mention, int distance, long symbol) {
        return key(
                mention.file(), distance, mention.line(), mention.occurrence().column(), symbol);
    }

    private static SitePage.Key key(IndexedFile file, int distance, int line, int column, long symbol) {
        return new SitePage.Key(distance, file.path(), line, column, symbol);
    }

    private Site site(Mention mention) {
        Occurrence at = mention.occurrence();
        Site site = Site.at(spots.at(mention.file(), at.line(), at.column(), at.length()))
                .withRole(at.role(), at.implicit());
        return mention.scope()
                .map(function -> site.in(function.name(), Ids.ofScope(function, mention.file())))
                .orElse(site);
    }

    private static Site textualSite(Spot spot) {
        Labels.Scope scope = spot.chunk().labels().scopeAt(spot.start(), spot.lineStart(), spot.end());
        Site site = Site.at(spot);
        return scope == null
                ? site
                : site.in(scope.name(), SymbolId.function(site.path(), scope.container(), scope.name()));
    }
}
