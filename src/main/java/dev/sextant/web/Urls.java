package dev.sextant.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.xref.Section;
import java.net.URLEncoder;

/** The address of every page. A path here is {@code PROJECT/dir/file}, whatever characters it holds. */
public final class Urls {
    public static final String HOME = "/";
    public static final String SEARCH = "/search";
    public static final String HELP = "/help";
    public static final String PROJECTS_PART = "/part/projects";
    static final String CALLS = "/calls";
    static final String CALLS_PART = "/part/calls";
    static final String COUNTS_PART = "/part/counts";

    private Urls() {}

    public static String search(String query) {
        return with(SEARCH, "q", query);
    }

    public static String file(String path) {
        return "/xref/" + encode(path);
    }

    public static String folder(String path) {
        return file(path) + "/";
    }

    public static String line(String path, int line) {
        return part(path, Listing.firstLineOfPart(line)) + "#" + line;
    }

    /** The part of a long file that starts at this line. */
    public static String part(String path, int firstLine) {
        return firstLine == 1 ? file(path) : with(file(path), "from", Integer.toString(firstLine));
    }

    public static String raw(String path) {
        return "/raw/" + encode(path);
    }

    public static String download(String path) {
        return "/download/" + encode(path);
    }

    public static String more(String path, String query) {
        return with("/more/" + encode(path), "q", query);
    }

    public static String history(String path) {
        return "/history/" + encode(path);
    }

    /** The path is the project, or the folder of a nested repository. */
    public static String commit(String path, String id) {
        return with("/commit/" + encode(path), "r", id);
    }

    public static String symbol(String id) {
        return with("/symbol", "id", id);
    }

    /** The direction is callers or callees. */
    public static String calls(String id, Section direction) {
        return with(with(CALLS, "id", id), "section", direction.label());
    }

    /** The branches of that page alone. */
    public static String callsPart(String id, Section direction) {
        return with(with(CALLS_PART, "id", id), "section", direction.label());
    }

    static String symbolAt(String place) {
        return with("/symbol", "at", place);
    }

    public static String with(String url, String parameter, String value) {
        return url
                + (url.contains("?") ? '&' : '?')
                + parameter
                + '='
                + encode(value).replace("%3A", ":");
    }

    /** Leaves slashes as they are, and writes a space in the one way that both a path and a query understand. */
    static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20").replace("%2F", "/");
    }
}
