package dev.sextant.source.git;

import java.net.URL;
import java.util.regex.Pattern;

/** Git's URLs, which may hold a password or a token. */
public final class Remote {
    private static final Pattern URL = Pattern.compile("(?s)([a-z][a-z+]*://|[\\w.-]+@[\\w.-]+:).*");

    /** Up to the last at-sign before the path, as a password may hold one. */
    private static final Pattern CREDENTIALS = Pattern.compile("(?<=://)[^/\\s]*@");

    private Remote() {}

    public static boolean isUrl(String location) {
        return URL.matcher(location).matches();
    }

    /** The text, with the user and the password taken out of every URL in it. */
    public static String withoutCredentials(String text) {
        return CREDENTIALS.matcher(text).replaceAll("");
    }
}
