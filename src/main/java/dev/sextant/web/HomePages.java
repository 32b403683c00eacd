package dev.sextant.web;

import dev.sextant.search.Status;
import io.javalin.http.Context;

/** Serves the list of projects, and the part of it that a browser fetches again while indexing goes on. */
record HomePages(Snapshots snapshots) {
    void page(Context context) {
        Replies.page(context, "home", status(context));
    }

    void projects(Context context) {
        Replies.page(context, "projects", status(context));
    }

    private Status status(Context context) {
        return snapshots.status(new Parameters(context));
    }
}
