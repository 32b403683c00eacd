package dev.sextant.web;

import dev.sextant.history.Commit;
import dev.sextant.history.Forge;
import dev.sextant.history.History;
import dev.sextant.history.Place;
import io.javalin.http.Context;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Serves {@code /commit/PATH?r=ID}: a commit, and what it changed at or below the path. */
public record CommitPage(
        Place place,
        Commit commit,
        List<String> tags,
        Messages messages,
        @Nullable Forge forge,
        DiffView diff) {
    static void serve(Context context, Places places, History history) {
        Parameters request = new Parameters(context);
        places.at(request, request.path(), place -> {
            History.Shown shown =
                    history.commit(place, request.number("start", 0).orElse(0));
            DiffView diff = new DiffView(request, shown.changes());
            if (diff.format() == DiffFormat.TEXT) {
                Patch.send(request, diff);
            } else {
                Forge forge = Forge.of(place).orElse(null);
                Replies.page(
                        context,
                        "commit",
                        new CommitPage(
                                place,
                                shown.commit(),
                                shown.tags(),
                                new Messages(place, List.of(shown.commit())),
                                forge,
                                diff));
            }
            return context;
        });
    }
}
