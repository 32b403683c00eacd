package dev.sextant.store;

import dev.sextant.source.git.Checkout;
import dev.sextant.source.git.Remote;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where a revision's files came from.
 *
 * @param location the source's folder, or its URL with no credentials
 * @param followsLinks whether files were reached through symbolic links
 * @param checkouts the repositories that its folders belong to, by folder
 * @param bugLinks for each regex that finds a bug in a commit's message, the bug's address
 * @param ignore the source's globs of what to leave out
 * @param encoding the source's character sets, by glob and in order
 */
public record Origin(
        String location,
        boolean followsLinks,
        List<Checkout> checkouts,
        Map<String, String> bugLinks,
        List<String> ignore,
        Map<String, String> encoding) {
    /** The innermost repository around a path within the project. */
    public Optional<Checkout> checkoutOf(String path) {
        return Checkout.innermost(checkouts, path);
    }

    /** The repository of the project's top. */
    public Optional<Checkout> top() {
        return checkouts.stream()
                .findFirst()
                .filter(checkout -> checkout.folder().isEmpty());
    }

    /** Whether the files were read from the location itself, and not from git's objects. */
    public boolean isOnDisk() {
        return top().map(Checkout::workTree).orElseGet(() -> !Remote.isUrl(location));
    }
}
