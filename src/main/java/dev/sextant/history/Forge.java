package dev.sextant.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.source.git.Checkout;
import java.net.URLEncoder;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A repository's own pages on GitHub or GitLab, which are known by their host's name.
 *
 * @param base the address before {@code /blob} and {@code /commit}
 */
public record Forge(String name, String base, Checkout checkout) {
    private static final Pattern REMOTE = Pattern.compile("(?i)(?:([a-z+]+)://)?(?:[^/@]*@)?"
            + "((github|gitlab)\\.[a-z0-9.-]+)(?:(:\\d+)?/|:)([\\w.-]+/[\\w./-]+?)(?:\\.git)?/?");

    public static Optional<Forge> of(Checkout checkout) {
        Matcher remote = REMOTE.matcher(String.valueOf(checkout.remote()));
        if (!remote.matches()) {
            return Optional.empty();
        }
        String scheme = String.valueOf(remote.group(1)).toLowerCase(Locale.ROOT);
        boolean web = scheme.equals("http") || scheme.equals("https");
        String port = web && remote.group(4) != null ? remote.group(4) : "";
        String home = (web ? scheme : "https") + "://" + remote.group(2) + port + "/" + remote.group(5);
        return Optional.of(
                remote.group(3).equalsIgnoreCase("github")
                        ? new Forge("GitHub", home, checkout)
                        : new Forge("GitLab", home + "/-", checkout));
    }

    public static Optional<Forge> of(Place place) {
        return of(place.git().checkout());
    }

    public String commit(String id) {
        return base + "/commit/" + id;
    }

    /** The path is within the project. */
    public String path(String path, String commit, boolean folder) {
        String name = URLEncoder.encode(checkout.inRepository(path), UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        return base + (folder ? "/tree/" : "/blob/") + commit + (name.isEmpty() ? "" : "/" + name);
    }

    /** What stands between two lines' numbers in a fragment that starts with {@code L}. */
    public String rangeSign() {
        return name.equals("GitHub") ? "-L" : "-";
    }
}
