package dev.sextant.web;

import dev.sextant.history.Hunk;
import dev.sextant.history.Hunk.Block;
import dev.sextant.history.Hunk.Line;
import dev.sextant.model.Words;
import gg.jte.Content;
import gg.jte.TemplateOutput;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One file's changed lines as a table. Changed words are {@code del} and {@code ins} elements.
 *
 * @param beforeUrl of the earlier file, for its lines' numbers to link to
 * @param wholeUrl of the same difference with no line hidden
 */
record DiffTable(
        List<Hunk> hunks,
        DiffFormat format,
        @Nullable String beforeUrl,
        @Nullable String afterUrl,
        @Nullable String wholeUrl)
        implements Content {
    private static final int LONGEST_LINE = 10_000;

    private enum Side {
        SAME("<td class=code>", ""),
        REMOVED("<td class=\"code removed\">", "del"),
        ADDED("<td class=\"code added\">", "ins");

        final String cell;
        final String mark;

        Side(String cell, String mark) {
            this.cell = cell;
            this.mark = mark;
        }
    }

    @Override
    public void writeTo(TemplateOutput output) {
        Html html = new Html(output);
        String columns = switch (format) {
            case SIDE_BY_SIDE -> "<col class=numbers><col><col class=numbers><col>";
            case UNIFIED, TEXT -> "<col class=numbers><col class=numbers><col>";
            case OLD, NEW -> "<col class=numbers><col>";
        };
        html.markup("<table class=diff>").markup(columns);
        for (Hunk hunk : hunks) {
            if (hunk.hidden() > 0) {
                writeHidden(html, hunk.hidden(), columns.split("<col", -1).length - 1);
            }
            hunk.blocks().forEach(block -> write(html, block));
        }
        html.markup("</table>");
    }

    private void writeHidden(Html html, int lines, int columns) {
        String words = Words.count(lines, "unchanged line") + " hidden";
        html.markup("<tr class=hidden><td colspan=").number(columns).markup(">");
        if (wholeUrl == null) {
            html.text(words);
        } else {
            html.markup("<a")
                    .attribute("href", wholeUrl)
                    .markup(">")
                    .text(words)
                    .markup("</a>");
        }
    }

    private void write(Html html, Block block) {
        Side removed = block.changed() ? Side.REMOVED : Side.SAME;
        Side added = block.changed() ? Side.ADDED : Side.SAME;
        List<Line> before = block.before();
        List<Line> after = block.after();
        switch (format) {
            case SIDE_BY_SIDE -> {
                for (int row = 0; row < Math.max(before.size(), after.size()); row++) {
                    html.markup("<tr>");
                    writeHalf(html, row < before.size() ? before.get(row) : null, beforeUrl, removed);
                    writeHalf(html, row < after.size() ? after.get(row) : null, afterUrl, added);
                }
            }
            case OLD -> before.forEach(line -> writeHalf(html.markup("<tr>"), line, beforeUrl, removed));
            case NEW -> after.forEach(line -> writeHalf(html.markup("<tr>"), line, afterUrl, added));
            case UNIFIED, TEXT -> {
                for (int row = 0; block.changed() && row < before.size(); row++) {
                    writeNumber(html.markup("<tr>"), before.get(row), beforeUrl);
                    writeCode(html.markup("<td>"), before.get(row), removed);
                }
                for (int row = 0; row < after.size(); row++) {
                    writeNumber(html.markup("<tr>"), block.changed() ? null : before.get(row), beforeUrl);
                    writeHalf(html, after.get(row), afterUrl, added);
                }
            }
        }
    }

    private static void writeHalf(Html html, @Nullable Line line, @Nullable String url, Side side) {
        writeNumber(html, line, url);
        if (line == null) {
            html.markup("<td class=none>");
        } else {
            writeCode(html, line, side);
        }
    }

    private static void writeNumber(Html html, @Nullable Line line, @Nullable String url) {
        html.markup("<td>");
        if (line != null && url == null) {
            html.number(line.number());
        } else if (line != null) {
            html.markup("<a tabindex=-1")
                    .attribute("href", url + "#" + line.number())
                    .markup(">")
                    .number(line.number())
                    .markup("</a>");
        }
    }

    private static void writeCode(Html html, Line line, Side side) {
        String text = line.text();
        int end = text.length() - (text.endsWith("\r\n") ? 2 : text.endsWith("\n") ? 1 : 0);
        int shown = end <= LONGEST_LINE ? end : text.offsetByCodePoints(LONGEST_LINE + 1, -1);
        BitSet marked = line.marked();
        html.markup(side.cell);
        for (int at = 0; at < shown; ) {
            int start = marked.nextSetBit(at) < 0 ? shown : Math.min(shown, marked.nextSetBit(at));
            html.text(visible(text.substring(at, start)));
            at = Math.min(shown, marked.nextClearBit(start));
            writeMarked(html, side, text.substring(start, at));
        }
        if (shown < end) {
            html.markup("<small>")
                    .text(" … and " + Words.count(end - shown, "more character"))
                    .markup("</small>");
        } else if (marked.get(end)) {
            writeMarked(html, side, "\r");
        }
        if (end == text.length() && side != Side.SAME) {
            html.markup("<small> no line break at the end</small>");
        }
    }

    private static void writeMarked(Html html, Side side, String words) {
        if (!words.isEmpty()) {
            html.markup("<" + side.mark + ">").text(visible(words)).markup("</" + side.mark + ">");
        }
    }

    /** A browser would break the line at a CR. */
    private static String visible(String text) {
        return text.replace('\r', '␍');
    }
}
