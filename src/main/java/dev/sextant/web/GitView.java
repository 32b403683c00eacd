package dev.sextant.web;

import dev.sextant.history.History;
import dev.sextant.store.Manifest;
import org.jspecify.annotations.Nullable;

/**
 * What git adds to the page of a file or a folder that is being written. Those pages know nothing of history, and only
 * leave places for it.
 */
public final class GitView {
    private static final ScopedValue<GitView> CURRENT = ScopedValue.newInstance();

    private final Parameters request;
    private final Places places;
    private final History history;
    private final GitActions.@Nullable Past past;

    /** The past is null for a page that comes from the index. */
    GitView(Parameters request, Places places, History history, GitActions.@Nullable Past past) {
        this.request = request;
        this.places = places;
        this.history = history;
        this.past = past;
    }

    <T, X extends Throwable> T around(ScopedValue.CallableOp<T, X> page) throws X {
        return ScopedValue.where(CURRENT, this).call(page);
    }

    /** Null where the path has no history. */
    public static @Nullable GitActions actions(Manifest manifest, String path) {
        GitView view = CURRENT.get();
        return GitActions.of(view.request, manifest, path, view.past);
    }

    public static boolean asksForBlame() {
        return CURRENT.get().request.flag("a");
    }

    /** Sends the page so far, then waits for git. */
    public static BlameStrip blame(FilePage page) {
        GitView view = CURRENT.get();
        Replies.sendSoFar(view.request.context());
        String version = page.entry() == null ? null : GitActions.version(page.entry());
        return BlameStrip.of(
                view.request, view.places, view.history, page.file().path(), version);
    }
}
