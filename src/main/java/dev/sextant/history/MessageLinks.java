package dev.sextant.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.sextant.model.Failure;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what a commit's message refers to: bugs, by the source's {@code bug-links}, web addresses and other commits. */
public final class MessageLinks {
    private static final Pattern ADDRESS = Pattern.compile("(?i)https?://[^\\s/?#\\\\]+\\S*");
    private static final Pattern GROUP = Pattern.compile("\\$(\\d)");
    private static final Pattern WRITTEN_ADDRESS = Pattern.compile("\\bhttps?://[^\\s<>\"]*[^\\s<>\".,;:!?')\\]]");
    private static final Pattern ID = Pattern.compile("\\b[0-9a-f]{7,64}\\b");

    /** A search for each match may read on to the end, so the time would grow with the square of a longer text. */
    private static final int MOST_CHARACTERS = 16_384;

    public sealed interface Link {
        int start();

        int end();
    }

    public record ToAddress(int start, int end, String address) implements Link {}

    /** The id may be short, and may be no commit's. */
    public record ToCommit(int start, int end) implements Link {}

    private record Rule(Pattern pattern, Function<Matcher, String> address) {}

    private final List<Rule> rules = new ArrayList<>();

    /** Refuses, with a {@link Failure}, a pattern or an address that cannot serve. */
    public static void check(Map<String, String> bugLinks) {
        var _ = new MessageLinks(bugLinks);
    }

    public MessageLinks(Map<String, String> bugLinks) {
        rules.add(new Rule(WRITTEN_ADDRESS, Matcher::group));
        bugLinks.forEach((regex, address) -> rules.add(rule(regex, address)));
    }

    private static Rule rule(String regex, String address) {
        Pattern pattern;
        try {
            pattern = Pattern.compile(regex);
        } catch (PatternSyntaxException e) {
            throw Failure.badInput("bug-links: '" + regex + "' is no regular expression: " + e.getDescription());
        }
        if (!ADDRESS.matches(address)) {
            throw Failure.badInput("bug-links: the address '" + address
                    + "' must start with http:// or https:// and a host, and hold no space");
        }
        for (Matcher group = GROUP.matcher(address); group.find(); ) {
            if (Integer.parseInt(group.group(1)) > pattern.groupCount()) {
                throw Failure.badInput("bug-links: '" + regex + "' has no group for the " + group.group()
                        + " in its address; put parentheses around that part");
            }
        }
        return new Rule(pattern, match -> fill(address, match));
    }

    private static String fill(String address, Matcher match) {
        StringBuilder filled = new StringBuilder();
        int at = 0;
        for (Matcher group = GROUP.matcher(address); group.find(); at = group.end()) {
            String value = Objects.requireNonNullElse(match.group(Integer.parseInt(group.group(1))), "");
            filled.append(address, at, group.start())
                    .append(URLEncoder.encode(value, UTF_8).replace("+", "%20").replace("%2F", "/"));
        }
        return filled.append(address, at, address.length()).toString();
    }

    /** Tells which of the ids in these commits' messages may be linked: in a folder of a repository, those that changed it. */
    public Predicate<String> idsWithAPage(Place place, List<Commit> commits) {
        if (place.seesWholeRepository()) {
            return _ -> true;
        }
        String asked = commits.stream()
                .flatMap(commit -> Stream.of(commit.subject(), commit.body()))
                .flatMap(text -> in(text).stream()
                        .filter(ToCommit.class::isInstance)
                        .map(link -> text.substring(link.start(), link.end())))
                .distinct()
                .map(id -> id + "^{commit}\n")
                .collect(Collectors.joining());
        NavigableSet<String> changing = asked.isEmpty() ? new TreeSet<>() : changingTheProject(place.git(), asked);
        return id -> Objects.requireNonNullElse(changing.ceiling(id), "").startsWith(id);
    }

    private static NavigableSet<String> changingTheProject(ProjectGit git, String revisions) {
        List<String> arguments =
                LogReader.log("--no-walk=unsorted", "--no-follow", "--no-renames", "--raw", "-m", "--first-parent");
        arguments.addAll(
                List.of("--ignore-missing", "--stdin", "--", git.checkout().prefix()));
        return ProjectGit.read(git.command(arguments).withInput(revisions.getBytes(UTF_8)), process -> {
            NavigableSet<String> ids = new TreeSet<>();
            for (LogReader reader = new LogReader(git, process); reader.hasMore(); ) {
                String id = reader.commit().id();
                if (!reader.changes().isEmpty()) {
                    ids.add(id);
                }
            }
            return ids;
        });
    }

    /** In order. Of two that overlap, the one that starts first counts. */
    public List<Link> in(String message) {
        String text = message.length() <= MOST_CHARACTERS
                ? message
                : message.substring(0, message.lastIndexOf('\n', MOST_CHARACTERS) + 1);
        List<Link> found = new ArrayList<>();
        for (Rule rule : rules) {
            for (Matcher match = rule.pattern().matcher(text); match.find(); ) {
                found.add(
                        new ToAddress(match.start(), match.end(), rule.address().apply(match)));
            }
        }
        for (Matcher match = ID.matcher(text); match.find(); ) {
            // A number or a word such as "effaced" is no id.
            if (match.group().chars().anyMatch(Character::isDigit)
                    && match.group().chars().anyMatch(Character::isLetter)) {
                found.add(new ToCommit(match.start(), match.end()));
            }
        }
        found.sort(Comparator.comparingInt(Link::start));
        List<Link> links = new ArrayList<>();
        for (Link link : found) {
            if (link.end() > link.start() && (links.isEmpty() || links.getLast().end() <= link.start())) {
                links.add(link);
            }
        }
        return links;
    }
}
