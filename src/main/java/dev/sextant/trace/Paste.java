package dev.sextant.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.re2j.Pattern;
import dev.sextant.model.Failure;
import dev.sextant.query.QueryParser;
import java.util.List;
import java.util.stream.Collectors;

/** A text that may hold frames. */
public record Paste(String text) {
    public static final int MOST_BYTES = 256 << 10;

    /** With fewer frames than this, a filter or an operator beside them means that it is a query. */
    private static final int SURELY_A_TRACE = 3;

    private static final int LINES_SEARCHED = 16;
    private static final int CHARACTERS_SEARCHED = 2000;
    private static final Pattern QUOTED_TERM = Pattern.compile("(?:^|\\s)(?:\"(?:\\\\.|[^\"\\\\])*\"(?:\\s+|$))+");

    public Paste {
        if (text.length() > MOST_BYTES || text.getBytes(UTF_8).length > MOST_BYTES) {
            throw tooLarge();
        }
    }

    public static Failure tooLarge() {
        return Failure.badInput(
                "the limit on a trace is " + (MOST_BYTES >> 10) + " KiB; paste one thread or one error");
    }

    /** Whether what was typed as a query is some tool's output. Quoted text never is, and nor is a bare FILE:LINE. */
    public static boolean isTrace(String query) {
        if (query.chars().noneMatch(Character::isDigit) && !query.contains(")")) {
            return false;
        }
        String unquoted = query.contains("\"") ? QUOTED_TERM.matcher(query).replaceAll(" ") : query;
        long frames = PastedLines.of(unquoted).stream()
                .flatMap(line -> Formats.read(line).stream())
                .filter(Frame::firm)
                .limit(SURELY_A_TRACE)
                .count();
        return frames == SURELY_A_TRACE || (frames > 0 && !hasSyntax(query));
    }

    private static boolean hasSyntax(String query) {
        try {
            return QueryParser.parse(query).literal() != null;
        } catch (Failure noQuery) {
            return false;
        }
    }

    List<String> lines() {
        return PastedLines.of(text);
    }

    /** The query that finds the text itself, or its start if it is long. Indentation does not count. */
    public String literalQuery() {
        int length = text.offsetByCodePoints(0, Math.min(CHARACTERS_SEARCHED, text.codePointCount(0, text.length())));
        return text.substring(0, length)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .distinct()
                .limit(LINES_SEARCHED)
                .map(QueryParser::quote)
                .collect(Collectors.joining(" "));
    }
}
