package dev.sextant.history;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Git writes a path with odd characters as a C string wherever it has no {@code -z}. */
public final class Quoting {
    private static final String LETTERS = "abtnvfr\"\\";
    private static final String MEANINGS = "\007\b\t\n\013\f\r\"\\";
    private static final Pattern ESCAPE = Pattern.compile("\\\\([0-3][0-7]{2}|[abtnvfr\"\\\\])");
    private static final Pattern ODD = Pattern.compile("[\\x00-\\x1F\"\\\\]");

    private Quoting() {}

    public static String quote(String path) {
        Matcher odd = ODD.matcher(path);
        return odd.find()
                ? '"'
                        + odd.replaceAll(match ->
                                "\\\\%03o".formatted((int) match.group().charAt(0)))
                        + '"'
                : path;
    }

    static String unquote(String written) {
        if (written.length() < 2 || !written.startsWith("\"") || !written.endsWith("\"")) {
            return written;
        }
        String bytes = new String(written.substring(1, written.length() - 1).getBytes(UTF_8), ISO_8859_1);
        String plain = ESCAPE.matcher(bytes).replaceAll(match -> {
            String escape = match.group(1);
            int meant = escape.length() == 1 ? MEANINGS.charAt(LETTERS.indexOf(escape)) : Integer.parseInt(escape, 8);
            return Matcher.quoteReplacement(Character.toString(meant));
        });
        return new String(plain.getBytes(ISO_8859_1), UTF_8);
    }
}
