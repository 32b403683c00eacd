package dev.sextant.web;

import dev.sextant.indexing.Progress;
import dev.sextant.model.Failure;
import dev.sextant.search.Cursor;
import dev.sextant.search.SearchRequest;
import dev.sextant.search.Status;
import dev.sextant.store.Revision;
import dev.sextant.store.Snapshot;
import dev.sextant.store.Store;
import dev.sextant.xref.XrefCursor;
import dev.sextant.xref.XrefRequest;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The one place that decides what a request may see. */
final class Snapshots {
    private static final Predicate<Revision> VISIBLE = Revision::isDefault;

    private final Store store;
    private final Supplier<Optional<Progress>> progress;

    Snapshots(Store store, Supplier<Optional<Progress>> progress) {
        this.store = store;
        this.progress = progress;
    }

    Status status(Parameters request) {
        // Asked first: once indexing is said to be over, the snapshot must hold all that it published.
        Optional<Progress> indexing = progress.get();
        try (Snapshot snapshot = open(request)) {
            return Status.of(snapshot, indexing);
        }
    }

    Snapshot open(Parameters request) {
        return open(request, Optional.empty());
    }

    /** The snapshot that the search's cursor names, if it has one. */
    Snapshot open(Parameters request, SearchRequest search) {
        return open(request, Optional.ofNullable(search.cursor()).map(Cursor::snapshot));
    }

    Snapshot open(Parameters request, XrefRequest xref) {
        return open(request, Optional.ofNullable(xref.cursor()).map(XrefCursor::snapshot));
    }

    private Snapshot open(Parameters request, Optional<String> id) {
        request.text("r").ifPresent(revision -> {
            throw Failure.notFound("the revision " + revision + " is not indexed; leave out r for the default one");
        });
        if (id.isEmpty()) {
            return store.snapshot(VISIBLE);
        }
        return store.snapshot(id.get(), VISIBLE)
                .orElseThrow(() -> Failure.expired("the index has changed since the first page; start again from it"));
    }
}
