package dev.sextant.search;

import dev.sextant.query.Plan;
import dev.sextant.query.Query;
import dev.sextant.store.IndexedFile;
import dev.sextant.store.Snapshot;
import dev.sextant.syntax.Languages;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A query's tree against one snapshot: which files it may select, and whether it selects one. Threads may share it. */
final class Selection {
    /** Kleene's logic: a filter is known from the manifest, but a term only once the text has been read. */
    private enum Truth {
        NO,
        UNKNOWN,
        YES;

        static Truth of(boolean known) {
            return known ? YES : NO;
        }
    }

    private sealed interface Node {}

    private record All(List<Node> parts) implements Node {}

    private record Any(List<Node> parts) implements Node {}

    private record Not(Node part) implements Node {}

    private record Term(TermSearch search) implements Node {}

    private record Filter(Query.Filter filter) implements Node {}

    private final Snapshot snapshot;
    private final Node root;

    Selection(Query query, Snapshot snapshot) {
        this.snapshot = snapshot;
        this.root = nodeOf(query);
    }

    private Node nodeOf(Query query) {
        return switch (query) {
            case Query.All all -> new All(all.parts().stream().map(this::nodeOf).toList());
            case Query.Any any -> new Any(any.parts().stream().map(this::nodeOf).toList());
            case Query.Not not -> new Not(nodeOf(not.part()));
            case Query.Term term -> new Term(new TermSearch(term, snapshot));
            case Query.Filter filter -> new Filter(filter);
        };
    }

    /** The files that the index cannot rule out. Filters are left until a file's turn, as a first page sees few. */
    BitSet candidates() {
        return candidates(root);
    }

    private BitSet candidates(Node node) {
        BitSet files = new BitSet();
        switch (node) {
            case Term term -> files.or(term.search().files());
            case Any any -> any.parts().forEach(part -> files.or(candidates(part)));
            case All all -> {
                files.set(0, snapshot.size());
                all.parts().forEach(part -> files.and(candidates(part)));
            }
            case Not _, Filter _ -> files.set(0, snapshot.size());
        }
        return files;
    }

    /** What a file must hold for some term to put it in a stage. */
    Plan planFor(Stage stage) {
        List<TermSearch> terms = new ArrayList<>();
        addListing(root, false, _ -> Truth.UNKNOWN, terms);
        return new Plan.Or(terms.stream().map(term -> term.planFor(stage)).toList());
    }

    /** Null unless some term asks about use. */
    SearchSummary.@Nullable Coverage coverage() {
        List<TermSearch> terms = new ArrayList<>();
        addListing(root, false, _ -> Truth.UNKNOWN, terms);
        if (terms.stream().noneMatch(TermSearch::asksAboutUse)) {
            return null;
        }
        Set<String> compiledKin = snapshot.facts().files().stream()
                .mapToObj(number -> snapshot.file(number).language().kin())
                .collect(Collectors.toSet());
        List<Tier> tiers = IntStream.range(0, snapshot.size())
                .mapToObj(snapshot::file)
                .filter(file -> file.language().holdsCode()
                        && (compiledKin.isEmpty()
                                || compiledKin.contains(file.language().kin())))
                .filter(file -> evaluate(root, filter -> passes(filter, file), _ -> Truth.UNKNOWN) != Truth.NO)
                .map(file -> Tier.of(snapshot, file))
                .toList();
        return new SearchSummary.Coverage(tiers.size(), Collections.frequency(tiers, Tier.COMPILER));
    }

    boolean mayMatchIn(String project) {
        Function<Query.Filter, Truth> filters = filter ->
                filter instanceof Query.InProject in ? Truth.of(in.pattern().matches(project)) : Truth.UNKNOWN;
        return evaluate(root, filters, _ -> Truth.UNKNOWN) != Truth.NO;
    }

    /**
     * Adds the terms whose lines the file would list: those not negated, nor in a branch that its filters rule out.
     *
     * @return false if the filters rule out the file
     */
    boolean addListingTerms(IndexedFile file, List<TermSearch> terms) {
        return addListing(root, false, filter -> passes(filter, file), terms) != Truth.NO;
    }

    boolean selects(IndexedFile file, Predicate<TermSearch> holds) {
        return evaluate(root, filter -> passes(filter, file), term -> Truth.of(holds.test(term))) == Truth.YES;
    }

    private static Truth addListing(
            Node node, boolean negated, Function<Query.Filter, Truth> filters, List<TermSearch> terms) {
        int before = terms.size();
        Truth truth = combine(
                node, part -> addListing(part, negated ^ (node instanceof Not), filters, terms), filters, term -> {
                    if (!negated) {
                        terms.add(term);
                    }
                    return Truth.UNKNOWN;
                });
        if (truth == (negated ? Truth.YES : Truth.NO)) {
            terms.subList(before, terms.size()).clear();
        }
        return truth;
    }

    private static Truth evaluate(Node node, Function<Query.Filter, Truth> filters, Function<TermSearch, Truth> terms) {
        return combine(node, part -> evaluate(part, filters, terms), filters, terms);
    }

    private static Truth combine(
            Node node,
            Function<Node, Truth> parts,
            Function<Query.Filter, Truth> filters,
            Function<TermSearch, Truth> terms) {
        return switch (node) {
            case Term term -> terms.apply(term.search());
            case Filter filter -> filters.apply(filter.filter());
            case All all -> fold(all.parts(), parts, Truth.NO, Truth.YES);
            case Any any -> fold(any.parts(), parts, Truth.YES, Truth.NO);
            case Not not -> {
                Truth part = parts.apply(not.part());
                yield part == Truth.UNKNOWN ? part : Truth.of(part == Truth.NO);
            }
        };
    }

    private static Truth fold(List<Node> nodes, Function<Node, Truth> value, Truth decisive, Truth neutral) {
        Truth result = neutral;
        for (Node node : nodes) {
            Truth truth = value.apply(node);
            if (truth != neutral && result != decisive) {
                result = truth;
            }
        }
        return result;
    }

    private static Truth passes(Query.Filter filter, IndexedFile file) {
        return Truth.of(
                switch (filter) {
                    case Query.InPath in -> in.pattern().matches(file.path());
                    case Query.InProject in -> in.pattern().matches(file.project());
                    case Query.InLanguage in ->
                        Languages.matches(
                                in.name(), file.entry().language(), file.entry().path());
                    case Query.HasRole has -> has.role() == file.entry().role();
                });
    }
}
