package dev.sextant.xref;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Counts a list of sites that arrive in any order, and keeps only those of one page. */
final class SitePage {
    /** A list's order. Definitions come by {@link Distance#rank}; all uses count as equally far. */
    record Key(int distance, String path, int line, int column) {
        static final Comparator<Key> ORDER = Comparator.comparingInt(Key::distance)
                .thenComparing(Key::path)
                .thenComparingInt(Key::line)
                .thenComparingInt(Key::column);
    }

    private final TreeMap<Key, Site> kept = new TreeMap<>(Key.ORDER);
    private final int limit;
    private final @Nullable Key after;
    private int total;
    private int remaining;

    SitePage(int limit, @Nullable Key after) {
        this.limit = limit;
        this.after = after;
    }

    void add(Key key, Supplier<Site> site) {
        total++;
        if (after != null && Key.ORDER.compare(key, after) <= 0) {
            return;
        }
        remaining++;
        if (kept.size() == limit) {
            if (limit == 0 || Key.ORDER.compare(key, kept.lastKey()) > 0) {
                return;
            }
            kept.pollLastEntry();
        }
        kept.put(key, site.get());
    }

    int total() {
        return total;
    }

    List<Site> sites() {
        return List.copyOf(kept.values());
    }

    /** The last key of this page, if another page follows. */
    Optional<Key> next() {
        return remaining > kept.size() && !kept.isEmpty() ? Optional.of(kept.lastKey()) : Optional.empty();
    }
}
