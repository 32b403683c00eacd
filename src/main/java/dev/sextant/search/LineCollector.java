package dev.sextant.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.source.Lines;
import dev.sextant.store.Chunk;
import dev.sextant.store.ChunkReader;
import dev.sextant.store.IndexedFile;
import dev.sextant.store.Labels;
import java.util.ArrayList;
import java.util.List;

/** Turns one file's hits, chunk by chunk, into labelled lines. Lines past the number wanted are only counted. */
final class LineCollector {
    /** A file's lines are held in memory until the whole query is known to select it. */
    static final int MAX_LINES = 500_000;

    /** A line over this many bytes is clipped to about as many, of which a few come before its first match. */
    private static final int CLIP = 1000;

    private static final int CLIP_LEAD = 100;

    private final SearchRequest request;
    private final List<Line> lines = new ArrayList<>();

    /** The positions in {@link #lines}, ascending, of those that a definition may push out. */
    private final List<Integer> replaceable = new ArrayList<>();

    private int count;
    private Rank best = Rank.REST;

    LineCollector(SearchRequest request) {
        this.request = request;
    }

    Rank best() {
        return best;
    }

    void add(Chunk chunk, Hits hits) {
        byte[] text = chunk.text();
        int number = chunk.firstLine();
        int counted = 0;
        int hit = 0;
        int unseen = 0; // a hit that spans lines is still the current one on the next
        while (hit < hits.size()) {
            int from = Math.max(hits.start(hit), unseen);
            int lineEnd = Lines.end(text, from, chunk.length());
            int firstHit = hit;
            Rank rank = Rank.REST;
            for (; hit < hits.size() && hits.start(hit) <= lineEnd; hit++) {
                rank = hits.rank(hit).isBetterThan(rank) ? hits.rank(hit) : rank;
            }
            count++;
            best = rank.isBetterThan(best) ? rank : best;
            if (makeRoomFor(rank)) {
                number += Lines.count(text, counted, from);
                counted = from;
                lines.add(line(chunk, number, Lines.start(text, from), lineEnd, hits, firstHit, hit));
            }
            unseen = lineEnd + 1;
            if (hits.end(hit - 1) > unseen) {
                hit--;
            }
        }
    }

    private boolean makeRoomFor(Rank rank) {
        if (lines.size() < Math.min(request.lines(), MAX_LINES)) {
            if (request.lines() != SearchRequest.ALL && !rank.deservesItsLine()) {
                replaceable.add(lines.size());
            }
            return true;
        }
        if (rank.deservesItsLine() && !replaceable.isEmpty()) {
            lines.remove((int) replaceable.removeLast());
            return true;
        }
        return false;
    }

    private Line line(Chunk chunk, int number, int lineStart, int lineEnd, Hits hits, int firstHit, int endHit) {
        byte[] text = chunk.text();
        int first = Math.max(hits.start(firstHit), lineStart);
        int from = lineStart;
        int to = lineEnd;
        if (isClipped(lineStart, lineEnd)) {
            from = characterStart(text, Math.max(lineStart, first - CLIP_LEAD));
            to = clippedEnd(text, from, lineEnd);
        }
        String shown = new String(text, from, to - from, UTF_8);
        boolean ascii = shown.length() == to - from;
        Labels labels = chunk.labels();
        List<Match> matches = new ArrayList<>(1);
        int previous = from;
        int units = 0;
        for (int i = firstHit; i < endHit && (i == firstHit || hits.start(i) < to); i++) {
            int start = Math.max(hits.start(i), from);
            int end = Math.min(hits.end(i), to);
            int startUnits = ascii ? start - from : units + Lines.utf16Length(text, previous, start);
            units = ascii ? end - from : startUnits + Lines.utf16Length(text, start, end);
            previous = end;
            int definition = labels.definitionOverlapping(start, end);
            matches.add(new Match(
                    startUnits, units, chunk.offset() + start, definition < 0 ? null : labels.definition(definition)));
        }
        Labels.Scope scope = labels.scopeAt(first, lineStart, lineEnd);
        int offset = Lines.utf16Length(text, lineStart, from);
        return new Line(
                number,
                shown,
                offset,
                matches,
                scope == null ? null : scope.name(),
                scope == null ? "" : scope.container());
    }

    /** How many lines matched. */
    int count() {
        return count;
    }

    List<Line> finish(IndexedFile file, ChunkReader reader) {
        return request.context() == 0 || lines.isEmpty() ? lines : withContext(reader.text(file));
    }

    private List<Line> withContext(byte[] text) {
        List<Line> all = new ArrayList<>();
        int next = 0;
        long shownUntil = 0;
        int start = 0;
        for (int number = 1; start < text.length && (next < lines.size() || number <= shownUntil); number++) {
            int end = Lines.end(text, start, text.length);
            long distance = next < lines.size() ? lines.get(next).number() - number : Long.MAX_VALUE;
            if (distance == 0) {
                all.add(lines.get(next++));
                shownUntil = (long) number + request.context();
            } else if (number <= shownUntil || distance <= request.context()) {
                int to = isClipped(start, end) ? clippedEnd(text, start, end) : end;
                all.add(new Line(number, new String(text, start, to - start, UTF_8), 0, List.of(), null, ""));
            }
            start = end + 1;
        }
        return all;
    }

    private boolean isClipped(int lineStart, int lineEnd) {
        return lineEnd - lineStart > CLIP && !request.wholeLines();
    }

    private static int clippedEnd(byte[] text, int from, int lineEnd) {
        return from + CLIP >= lineEnd ? lineEnd : characterStart(text, from + CLIP);
    }

    private static int characterStart(byte[] text, int offset) {
        int at = offset;
        while ((text[at] & 0xC0) == 0x80) {
            at--;
        }
        return at;
    }
}
