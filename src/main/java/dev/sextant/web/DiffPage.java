package dev.sextant.web;

import dev.sextant.history.Comparison;
import dev.sextant.history.Place;
import dev.sextant.model.Failure;
import io.javalin.http.Context;
import org.jspecify.annotations.Nullable;

/** Serves {@code /diff/PATH?r1=PATH@OLD&r2=PATH@NEW}. */
public record DiffPage(Place before, Place after, DiffView diff, boolean whole, String otherExtentUrl) {
    /** With nothing after its at-sign, it is the file as it is indexed. */
    private record Side(String path, @Nullable String revision) {
        static Side of(Parameters request, String name) {
            String value = request.required(name);
            int at = value.lastIndexOf('@');
            if (at < 0) {
                throw Failure.badInput(name + " must be a path and a revision, as in /project/file.c@v1.2");
            }
            String path = Parameters.clean(value.substring(0, at));
            return new Side(
                    path.isEmpty() ? request.path() : path, at == value.length() - 1 ? null : value.substring(at + 1));
        }
    }

    static void serve(Context context, Places places) {
        Parameters request = new Parameters(context);
        Side older = Side.of(request, "r1");
        Side newer = Side.of(request, "r2");
        places.at(
                older.path(),
                older.revision(),
                before -> places.at(newer.path(), newer.revision(), after -> serve(request, before, after)));
    }

    private static Context serve(Parameters request, Place before, Place after) {
        boolean whole = request.flag("full");
        DiffView diff = new DiffView(
                request, Comparison.of(before, after, request.number("start", 0).orElse(0), whole));
        if (diff.format() == DiffFormat.TEXT) {
            Patch.send(request, diff);
        } else {
            String other = GitUrls.changing(request, "full", whole ? null : "1");
            Replies.page(request.context(), "diff", new DiffPage(before, after, diff, whole, other));
        }
        return request.context();
    }
}
