package dev.sextant.web;

import dev.sextant.model.FileEntry;
import dev.sextant.query.QueryParser;
import dev.sextant.store.IndexedFile;
import dev.sextant.store.Snapshot;
import dev.sextant.xref.Destination;
import dev.sextant.xref.FileLinks;
import dev.sextant.xref.Target;
import dev.sextant.xref.Xref;
import io.javalin.http.Context;
import java.util.Optional;
import java.util.regex.Pattern;

/** Serves {@code /xref/PATH}: a folder, a file, or where a click on a name in that file leads. */
record FilePages(Snapshots snapshots, Xref xref) {
    /** The whole query string of a link that {@link Listing} wrote. */
    private static final Pattern PLACE = Pattern.compile("\\d+:\\d+");

    void page(Context context) {
        Parameters parameters = new Parameters(context);
        try (Snapshot snapshot = snapshots.open(parameters)) {
            Location location = Location.of(snapshot, parameters.path());
            Optional<FileEntry> entry = location.entry();
            Optional<IndexedFile> searched = snapshot.find(location.path());
            String place = String.valueOf(context.queryString());
            if (entry.isEmpty()) {
                Replies.page(context, "folder", FolderPage.of(snapshot, location));
            } else if (searched.isEmpty()) {
                Replies.page(context, "skipped", new SkippedPage(location.path(), entry.get()));
            } else if (PLACE.matcher(place).matches()) {
                context.redirect(destination(snapshot, Target.At.parse(location.path() + ":" + place)));
            } else {
                int from = parameters.number("from", 1).orElse(1);
                xref.files().read(snapshot, searched.get(), file -> {
                    Listing listing = new Listing(file, () -> new FileLinks(snapshot, searched.get(), file), from);
                    Replies.page(context, "file", FilePage.of(snapshot, searched.get(), file, listing));
                    return context;
                });
            }
        }
    }

    private String destination(Snapshot snapshot, Target.At at) {
        return switch (xref.destination(snapshot, at)) {
            case Destination.Line(String path, int line) -> Urls.line(path, line);
            case Destination.File(String path) -> Urls.file(path);
            case Destination.FilesNamed(String name) -> Urls.search("path:" + QueryParser.quote("/" + name));
            case Destination.Definitions() ->
                Urls.with(Urls.symbolAt(at.toString()), "section", "definitions,declarations");
            case Destination.References() -> Urls.symbolAt(at.toString());
        };
    }
}
