package dev.sextant.web;

import dev.sextant.query.ParsedQuery;
import dev.sextant.query.QueryParser;
import dev.sextant.search.FileMatches;
import dev.sextant.search.Search;
import dev.sextant.search.SearchRequest;
import dev.sextant.search.SearchSummary;
import dev.sextant.store.Snapshot;
import dev.sextant.trace.Paste;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;

/** Serves {@code /search}, and the counts that a browser fetches once that page is painted. */
record SearchPages(Snapshots snapshots, Search search, TracePages traces) {
    void page(Context context) {
        Parameters parameters = new Parameters(context);
        String query = parameters.query();
        if (query.isBlank()) {
            context.redirect(Urls.HOME);
            return;
        }
        if (Paste.isTrace(query)) {
            traces.reply(context, query);
            return;
        }
        ParsedQuery parsed = QueryParser.parse(query);
        SearchRequest request =
                SearchRequest.of(parsed).withCursor(parameters.searchCursor()).withCount(parameters.flag("count"));
        try (Snapshot snapshot = snapshots.open(parameters, request)) {
            List<FileMatches> files = new ArrayList<>();
            SearchSummary summary = search.run(snapshot, request, files::add);
            Counts counts = new Counts(query, parsed, summary);
            Replies.page(context, "search", new SearchPage(counts, request, files, snapshot.size()));
        }
    }

    void counts(Context context) {
        Parameters parameters = new Parameters(context);
        String query = parameters.query();
        ParsedQuery parsed = QueryParser.parse(query);
        SearchRequest request = SearchRequest.of(parsed).withLimit(0).withCount(true);
        try (Snapshot snapshot = snapshots.open(parameters, request)) {
            Replies.page(context, "counts", new Counts(query, parsed, search.run(snapshot, request, _ -> {})));
        }
    }
}
