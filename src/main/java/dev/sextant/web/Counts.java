package dev.sextant.web;

import static dev.sextant.query.TypedQuery.filter;

import dev.sextant.model.Words;
import dev.sextant.query.ParsedQuery;
import dev.sextant.query.TypedQuery;
import dev.sextant.search.SearchSummary;
import dev.sextant.syntax.Languages;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A search's totals and, once it has been counted, the ways to narrow it. */
public record Counts(String query, ParsedQuery parsed, SearchSummary summary) {
    private static final int CHOICES_LISTED = 12;

    /** The choices are the largest ones; there may be others. */
    public record Facet(String title, List<Choice> choices, boolean hasOthers) {}

    public record Choice(String label, int files, String url) {}

    public boolean isCounted() {
        return summary.facets() != null;
    }

    /** The part that a browser puts in this one's place. */
    public String partUrl() {
        return Urls.with(Urls.COUNTS_PART, "q", query);
    }

    public String totals() {
        SearchSummary.Totals totals = summary.totals();
        String files = Words.count(totals.files(), "file");
        String found = totals.lines() == 0 ? files : Words.count(totals.lines(), "line") + " in " + files;
        return summary.complete() ? found : "At least " + found;
    }

    /** Those that offer a choice. */
    public List<Facet> facets() {
        SearchSummary.Facets facets = summary.facets();
        if (facets == null) {
            return List.of();
        }
        UnaryOperator<String> title = id -> Languages.byId(id).title();
        return Stream.of(
                        facet("Projects", facets.project(), name -> name, name -> filter("repo", name)),
                        facet("Folders", facets.folder(), path -> path, path -> filter("path", path + "/")),
                        facet("Languages", facets.language(), title, id -> filter("lang", id)))
                .filter(facet -> facet.choices().size() > 1)
                .toList();
    }

    private Facet facet(
            String title, Map<String, Integer> files, UnaryOperator<String> label, UnaryOperator<String> filter) {
        TypedQuery typed = new TypedQuery(query);
        List<Choice> choices = files.entrySet().stream()
                .limit(CHOICES_LISTED)
                .map(it -> new Choice(
                        label.apply(it.getKey()),
                        it.getValue(),
                        Urls.search(typed.narrowedBy(filter.apply(it.getKey())))))
                .toList();
        return new Facet(title, choices, files.size() > choices.size());
    }
}
