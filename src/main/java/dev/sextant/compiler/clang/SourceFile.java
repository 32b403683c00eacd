package dev.sextant.compiler.clang;

import dev.sextant.model.FactSet.Lines;
import dev.sextant.model.Occurrence.Form;
import dev.sextant.model.Occurrence.Role;
import dev.sextant.model.Symbol;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What one unit has in one file, as cheaply as it can be gathered. The {@link #fingerprint} sums it up, so that a header
 * that an earlier unit saw in the same way need not be made into facts again.
 */
final class SourceFile {
    /**
     * @param cursor the declaration, or the expression that refers
     * @param related a class's bases, or the methods that a method overrides
     */
    record Mention(
            int offset,
            Symbol symbol,
            Form form,
            Role role,
            @Nullable Symbol scope,
            Cursor cursor,
            List<Symbol> related) {}

    record Inclusion(int offset, SourceFile target) {}

    /** @param child how many of the unit's children come before it */
    record Restored(Body body, int child) {}

    final Path location;
    final String path;
    final SourceText text;

    /** From the code as it is written. */
    final List<Mention> mentions = new ArrayList<>();

    /** From this unit's instantiations of the file's templates. They are no part of the fingerprint. */
    final List<Mention> instantiated = new ArrayList<>();

    final List<Inclusion> inclusions = new ArrayList<>();

    /** The outermost declarations that are not namespaces. */
    final List<Cursor> declarations = new ArrayList<>();

    /** The macros that it defines, by the offset of their names. */
    final NavigableMap<Integer, Macro> macros = new TreeMap<>();

    /** The macros that it expands, directly or through others. */
    final Set<Macro> expanded = new LinkedHashSet<>();

    /** For each of those, the macros that its body names, by offset. */
    final Map<Macro, Map<Integer, Macro>> nested = new HashMap<>();

    /** Those that were blanked, by the offset of their opening braces. */
    final NavigableMap<Integer, Restored> bodies = new TreeMap<>();

    private int entries;
    private List<Mention> byOffset = List.of();

    /** By line, the change in how many of the entries skip the text. */
    private final NavigableMap<Integer, Integer> skips = new TreeMap<>();

    SourceFile(Path location, String path, SourceText text) {
        this.location = location;
        this.path = path;
        this.text = text;
    }

    void entered() {
        entries++;
    }

    /** The range runs from one directive to another, and those two lines were read. */
    void skipped(int start, int end) {
        int first = text.line(start) + 1;
        int after = text.line(end);
        if (first < after) {
            skips.merge(first, 1, Integer::sum);
            skips.merge(after, -1, Integer::sum);
        }
    }

    int timesRead(int offset) {
        int times = entries;
        for (int change : skips.headMap(text.line(offset), true).values()) {
            times -= change;
        }
        return times;
    }

    boolean isBlanked(int offset) {
        Map.Entry<Integer, Restored> before = bodies.floorEntry(offset);
        return before != null && before.getValue().body.holds(offset);
    }

    /** Once all are gathered. */
    List<Mention> mentionsBetween(int open, int close) {
        if (byOffset.isEmpty()) {
            byOffset = mentions.stream()
                    .sorted(Comparator.comparingInt(Mention::offset))
                    .toList();
        }
        return byOffset.subList(countBefore(open + 1), countBefore(close));
    }

    private int countBefore(int offset) {
        int low = 0;
        for (int high = byOffset.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (byOffset.get(middle).offset < offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** A file may be entered more than once. A line was compiled unless it was skipped every time. */
    List<Lines> compiled() {
        List<Lines> compiled = new ArrayList<>();
        int first = 1;
        int skipping = 0;
        for (Map.Entry<Integer, Integer> change : skips.entrySet()) {
            if (skipping < entries) {
                compiled.add(new Lines(first, change.getKey() - 1));
            }
            first = change.getKey();
            skipping += change.getValue();
        }
        compiled.add(new Lines(first, Math.max(first, text.lineCount())));
        return compiled;
    }

    /** Of all that its facts follow from, besides its text. Valid within one worker. */
    long fingerprint() {
        long hash = compiled().hashCode();
        for (Mention mention : mentions) {
            hash = mix(hash, (long) mention.offset << 32 ^ mention.symbol.kind().hashCode());
            hash = mix(hash, (long) mention.form.hashCode() << 32 ^ mention.role.hashCode());
            hash = mix(hash, mention.symbol.id());
            hash = mix(hash, mention.scope == null ? Symbol.NONE : mention.scope.id());
            for (Symbol related : mention.related) {
                hash = mix(hash, related.id());
            }
        }
        for (Restored restored : bodies.values()) {
            hash = mix(hash, restored.body.serial());
        }
        for (Inclusion inclusion : inclusions) {
            hash = mix(mix(hash, inclusion.offset), inclusion.target.identity());
        }
        for (Macro macro : expanded) {
            hash = mix(
                    mix(mix(hash, macro.offset()), macro.file().identity()),
                    macro.symbol().id());
        }
        return hash;
    }

    long identity() {
        return text.digest().first() ^ path.hashCode();
    }

    static long mix(long hash, long value) {
        long product = (hash ^ value) * 0x9e3779b97f4a7c15L;
        return product ^ product >>> 29;
    }
}
