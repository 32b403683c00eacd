package dev.sextant.web;

import dev.sextant.history.Draft;
import dev.sextant.history.History;
import dev.sextant.model.Failure;
import io.javalin.http.Context;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Tells a file's page, after its first paint, whether the file has uncommitted changes.
 *
 * @param draft null if it has none, or if git could not tell
 * @param trouble why git could not
 */
public record DraftPart(
        @Nullable Draft draft, String diffUrl, @Nullable String trouble) {
    static void serve(Context context, Places places, History history) {
        Parameters request = new Parameters(context);
        Replies.page(context, "draft", of(request, places, history, Parameters.clean(request.required("path"))));
    }

    private static DraftPart of(Parameters request, Places places, History history, String path) {
        try {
            return places.at(request, path, place -> {
                BlameStrip.checkVersion(place, request.text("v").orElse(null));
                return new DraftPart(
                        history.draft(place).orElse(null), GitUrls.diff(path, place.commit(), path, null), null);
            });
        } catch (Failure failure) {
            return new DraftPart(null, "", failure.getMessage());
        }
    }

    /** For {@code git.js}: a JSON array of triples. */
    public static String kept(Draft draft) {
        return draft.kept().stream()
                .map(kept -> "[" + kept.indexed() + "," + kept.committed() + "," + kept.count() + "]")
                .collect(Collectors.joining(",", "[", "]"));
    }
}
