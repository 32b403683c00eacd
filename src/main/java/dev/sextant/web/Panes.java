package dev.sextant.web;

import dev.sextant.store.Manifest;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What stands beside a file or a folder.
 *
 * @param closed the classes for the panes that the reader has closed
 */
public record Panes(FileTree tree, String closed) {
    /** A script sets it. It is a cookie so that the page's first paint already knows. */
    private static final String COOKIE = "sextant-closed";

    static Panes of(Parameters request, Manifest manifest, String path) {
        String cookie = Objects.requireNonNullElse(request.context().cookie(COOKIE), "");
        return new Panes(
                FileTree.around(manifest, path),
                Stream.of("no-tree", "no-outline").filter(cookie::contains).collect(Collectors.joining(" ")));
    }
}
