package dev.sextant.xref;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.sextant.syntax.Outline;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code /api/outline} answers: a file's definitions in order, without arguments, locals and labels.
 *
 * @param stopped the limit that cut the list short, if one did
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record FileOutline(
        String tier, List<Entry> symbols, @Nullable String stopped) {
    private static final int LIMIT = 500_000;

    /** The line and column are the name's; the end line is the whole definition's. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Entry(
            String name,
            String kind,
            int line,
            int column,
            int endLine,
            @Nullable String container,
            boolean declaration) {}

    static FileOutline of(ParsedFile file) {
        Outline outline = file.outline();
        Positions positions = file.positions();
        List<Entry> entries = new ArrayList<>();
        int i = 0;
        for (; i < outline.size() && entries.size() < LIMIT; i++) {
            if (!outline.kind(i).isLocal()) {
                entries.add(new Entry(
                        file.slice(outline.start(i), outline.end(i)),
                        outline.kind(i).label(),
                        positions.line(outline.start(i)),
                        positions.column(outline.start(i)),
                        positions.line(Math.max(outline.end(i), outline.extentEnd(i)) - 1),
                        outline.container(i).isEmpty() ? null : outline.container(i),
                        outline.isDeclaration(i)));
            }
        }
        boolean cut = i < outline.size() || outline.isTruncated();
        return new FileOutline(file.tier(), entries, cut ? "the limit on the definitions of one file" : null);
    }
}
