package dev.sextant.search;

import dev.sextant.query.Ranges;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The matches of all terms in one chunk, as byte offsets into it. */
final class Hits {
    private record Hit(int start, int end, Rank rank) {}

    private final List<Hit> hits = new ArrayList<>();
    private boolean orderly = true;

    void clear() {
        hits.clear();
        orderly = true;
    }

    void add(int start, int end, Rank rank) {
        orderly &= hits.isEmpty() || hits.getLast().end() <= start;
        hits.add(new Hit(start, end, rank));
    }

    /** Puts the hits in order, and makes one of those that overlap. */
    Hits sortedAndMerged() {
        if (!orderly) {
            List<Hit> sorted =
                    hits.stream().sorted(Comparator.comparingInt(Hit::start)).toList();
            clear();
            for (Hit hit : sorted) {
                if (hits.isEmpty()
                        || (hits.getLast().end() <= hit.start()
                                && hits.getLast().start() < hit.start())) {
                    hits.add(hit);
                } else {
                    Hit last = hits.removeLast();
                    Rank best = hit.rank().isBetterThan(last.rank()) ? hit.rank() : last.rank();
                    hits.add(new Hit(last.start(), Math.max(last.end(), hit.end()), best));
                }
            }
        }
        return this;
    }

    /** Gives a rank to the hits that start within the ranges. Both must be in order. */
    void raiseWithin(Ranges ranges, Rank rank) {
        int range = 0;
        for (int i = 0; i < hits.size(); i++) {
            while (range < ranges.size() && ranges.end(range) <= start(i)) {
                range++;
            }
            if (range < ranges.size() && ranges.start(range) <= start(i)) {
                hits.set(i, new Hit(start(i), end(i), rank));
            }
        }
    }

    int size() {
        return hits.size();
    }

    int start(int hit) {
        return hits.get(hit).start();
    }

    int end(int hit) {
        return hits.get(hit).end();
    }

    Rank rank(int hit) {
        return hits.get(hit).rank();
    }
}
