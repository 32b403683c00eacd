package dev.sextant.xref;

import dev.sextant.model.Kind;
import dev.sextant.model.Region;
import dev.sextant.source.Lines;
import dev.sextant.syntax.Outline;
import java.util.Objects;
import java.util.stream.Collectors;

/** A symbol's signature and doc comment. Either is empty where it is not known. */
public record Synopsis(String signature, String doc) {
    public static final Synopsis NONE = new Synopsis("", "");

    private static final int LONGEST_SIGNATURE = 500;
    private static final int LONGEST_DOC = 4000;

    /** What a compiler said of it. */
    public static Synopsis of(SymbolAnswer symbol) {
        return new Synopsis(
                Objects.requireNonNullElse(symbol.signature(), ""), Objects.requireNonNullElse(symbol.doc(), ""));
    }

    /** Read from the text around the name at that offset, for a definition that no compiler described. */
    static Synopsis at(ParsedFile file, int name) {
        Outline outline = file.outline();
        for (int i = 0; i < outline.size() && outline.start(i) <= name; i++) {
            if (outline.start(i) == name) {
                int start = Math.clamp(outline.extentStart(i), Math.max(0, name - LONGEST_SIGNATURE), name);
                int end = endOfSignature(file, outline, i);
                String signature = file.slice(start, end).strip() + (end - name >= LONGEST_SIGNATURE ? "…" : "");
                return new Synopsis(
                        outline.kind(i) == Kind.MACRO ? signature : onOneLine(signature),
                        doc(file, outline, start, end));
            }
        }
        return NONE;
    }

    Synopsis or(Synopsis other) {
        return new Synopsis(signature.isEmpty() ? other.signature : signature, doc.isEmpty() ? other.doc : doc);
    }

    public boolean isEmpty() {
        return signature.isEmpty() && doc.isEmpty();
    }

    /** Where the body starts or the line ends, outside parentheses. A macro's body is all that there is to say of it. */
    private static int endOfSignature(ParsedFile file, Outline outline, int definition) {
        byte[] text = file.text();
        int at = outline.end(definition);
        int limit = Math.clamp(
                outline.extentEnd(definition), at, Math.max(at, outline.start(definition) + LONGEST_SIGNATURE));
        if (outline.kind(definition) == Kind.MACRO) {
            return limit;
        }
        for (int depth = 0; at < limit; at++) {
            int span = spanBefore(outline, at + 1);
            boolean quoted = span >= 0 && at < outline.spanEnd(span);
            boolean ends = quoted
                    ? outline.spanRegion(span) == Region.COMMENT
                    : text[at] == '{' || text[at] == ';' || (text[at] == '\n' && text[at - 1] != ',');
            if (ends && depth == 0) {
                break;
            }
            if (!quoted) {
                // A function pointer's name is itself in parentheses.
                depth = Math.max(0, depth + (text[at] == '(' ? 1 : text[at] == ')' ? -1 : 0));
            }
        }
        return at;
    }

    private static String onOneLine(String signature) {
        return signature
                .lines()
                .map(line -> line.replace('\t', ' ').strip())
                .collect(Collectors.joining(" "))
                .replace("( ", "(");
    }

    /** The comments on the lines just above, else the one that follows on the same line. */
    private static String doc(ParsedFile file, Outline outline, int start, int end) {
        byte[] text = file.text();
        int bottom = Lines.start(text, start);
        if (!isAmong(text, bottom, start, " \t")) {
            return ""; // any comment belongs to what comes first on the line
        }
        int top = bottom;
        for (int span = spanBefore(outline, top); span >= 0 && standsJustAbove(text, outline, span, top); span--) {
            top = Lines.start(text, outline.spanStart(span));
        }
        int next = spanBefore(outline, end) + 1;
        if (top == bottom
                && next < outline.spanCount()
                && outline.spanRegion(next) == Region.COMMENT
                && isAmong(text, end, outline.spanStart(next), " \t,;")) {
            top = outline.spanStart(next);
            bottom = outline.spanEnd(next);
        }
        String plain = file.slice(top, Math.min(bottom, top + LONGEST_DOC))
                .lines()
                .map(Synopsis::unmarked)
                .collect(Collectors.joining("\n"));
        return plain.strip() + (bottom - top > LONGEST_DOC ? "…" : "");
    }

    private static boolean standsJustAbove(byte[] text, Outline outline, int span, int lineStart) {
        int start = outline.spanStart(span);
        int last = outline.spanEnd(span) - 1;
        return outline.spanRegion(span) == Region.COMMENT
                && Lines.end(text, last, text.length) + 1 == lineStart
                && isAmong(text, last + 1, lineStart, " \t\n")
                && isAmong(text, Lines.start(text, start), start, " \t");
    }

    private static boolean isAmong(byte[] text, int from, int to, String characters) {
        for (int at = from; at < to; at++) {
            if (characters.indexOf(text[at]) < 0) {
                return false;
            }
        }
        return true;
    }

    /** The last comment or string that starts before the offset, or -1. */
    private static int spanBefore(Outline outline, int offset) {
        int low = 0;
        int high = outline.spanCount();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (outline.spanStart(middle) < offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - 1;
    }

    private static String unmarked(String line) {
        String text = line.strip();
        text = text.endsWith("*/") ? text.substring(0, text.length() - 2) : text;
        String marks = text.startsWith("--") ? "-" : "/*#!<";
        int start = 0;
        while (start < text.length() && marks.indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        return text.substring(text.startsWith(" ", start) ? start + 1 : start).stripTrailing();
    }
}
