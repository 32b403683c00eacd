package dev.sextant.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import dev.sextant.model.Deadline;
import java.util.ArrayList;
import java.util.List;

/** What a pattern finds, and what RE2/J says that it should. */
final class Matches {
    /** In UTF-16 units. */
    record Span(int start, int end) {}

    interface Search {
        void find(byte[] text, int from, int to, Ranges out, Deadline deadline);
    }

    private Matches() {}

    static TextPattern regex(String regex) {
        return TextPattern.regex(RegexParser.parse(regex, 0, false), false, false);
    }

    /** The text lies between letters that no search may see. */
    static List<Span> found(Search search, String text) {
        byte[] bytes = ("ab" + text + "ab").getBytes(UTF_8);
        Ranges ranges = new Ranges();
        search.find(bytes, 2, bytes.length - 2, ranges, Deadline.never());
        List<Span> spans = new ArrayList<>();
        int offset = 2;
        int units = 0;
        for (int i = 0; i < ranges.size(); i++) {
            int start = units + new String(bytes, offset, ranges.start(i) - offset, UTF_8).length();
            offset = ranges.end(i);
            units = start + new String(bytes, ranges.start(i), offset - ranges.start(i), UTF_8).length();
            spans.add(new Span(start, units));
        }
        return spans;
    }

    /** The text with each match in «». */
    static String marked(Search search, String text) {
        StringBuilder marked = new StringBuilder(text);
        for (Span span : found(search, text).reversed()) {
            marked.insert(span.end(), '»').insert(span.start(), '«');
        }
        return marked.toString();
    }

    static List<Span> expectedInLines(Pattern pattern, String text) {
        List<Span> spans = new ArrayList<>();
        int offset = 0;
        for (String line : text.lines().toList()) {
            List<Span> all = expected(pattern, line);
            List<Span> full =
                    all.stream().filter(span -> span.start() < span.end()).toList();
            for (Span span : full.isEmpty() ? all.stream().limit(1).toList() : full) {
                spans.add(new Span(offset + span.start(), offset + span.end()));
            }
            offset += line.length() + 1;
        }
        return spans;
    }

    static List<Span> expected(Pattern pattern, String text) {
        List<Span> spans = new ArrayList<>();
        Matcher matcher = pattern.matcher(text);
        for (int at = 0; matcher.find(at); ) {
            spans.add(new Span(matcher.start(), matcher.end()));
            if (matcher.start() == text.length()) {
                break;
            }
            at = matcher.start() < matcher.end() ? matcher.end() : text.offsetByCodePoints(matcher.end(), 1);
        }
        return spans;
    }
}
