package dev.sextant.suggest;

import dev.sextant.model.Failure;
import dev.sextant.query.QueryParser;
import dev.sextant.search.Search;
import dev.sextant.search.SearchRequest;
import dev.sextant.search.SearchSummary;
import dev.sextant.store.Snapshot;
import java.time.Duration;

/** What came of running a query briefly, to see whether it is worth offering. */
public enum Trial {
    FINDS,
    FINDS_NOTHING,
    UNDECIDED;

    public static Trial of(Snapshot snapshot, String query, Duration allowed) {
        try (Search search = new Search(allowed)) {
            SearchRequest request =
                    SearchRequest.of(QueryParser.parse(query)).withLimit(1).withLines(0);
            SearchSummary summary = search.run(snapshot, request, _ -> {});
            return summary.totals().files() > 0 ? FINDS : summary.complete() ? FINDS_NOTHING : UNDECIDED;
        } catch (Failure failure) {
            if (failure.kind() == Failure.Cause.UNAVAILABLE) {
                throw failure;
            }
            return FINDS_NOTHING;
        }
    }
}
