package dev.sextant.xref;

import dev.sextant.model.Failure;
import java.util.List;

/** Where one list of one symbol goes on. It is valid only in the snapshot that it names. */
public final class XrefCursor {
    private final String snapshot;
    private final String symbol;
    private final Section section;
    private final SitePage.Key after;

    XrefCursor(String snapshot, String symbol, Section section, SitePage.Key after) {
        this.snapshot = snapshot;
        this.symbol = symbol;
        this.section = section;
        this.after = after;
    }

    public static XrefCursor parse(String cursor) {
        try {
            List<String> fields = Opaque.unpack(cursor, 8);
            SitePage.Key after = new SitePage.Key(
                    Integer.parseInt(fields.get(3)),
                    fields.get(4),
                    Integer.parseInt(fields.get(5)),
                    Integer.parseInt(fields.get(6)),
                    Long.parseLong(fields.get(7)));
            return new XrefCursor(fields.get(0), fields.get(1), Section.valueOf(fields.get(2)), after);
        } catch (IllegalArgumentException malformed) {
            throw Failure.badInput("that is not a cursor; take one whole from a symbol's next");
        }
    }

    public String snapshot() {
        return snapshot;
    }

    public Section section() {
        return section;
    }

    String symbol() {
        return symbol;
    }

    SitePage.Key after() {
        return after;
    }

    String encode() {
        return Opaque.pack(
                snapshot,
                symbol,
                section.name(),
                Integer.toString(after.distance()),
                after.path(),
                Integer.toString(after.line()),
                Integer.toString(after.column()),
                Long.toString(after.symbol()));
    }
}
