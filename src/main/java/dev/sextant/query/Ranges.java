package dev.sextant.query;

import java.util.Arrays;

/** A reusable list of half-open ranges of offsets, for one thread. */
public final class Ranges implements MatchSink {
    private int[] bounds = new int[32];
    private int size;

    public Ranges() {}

    public int size() {
        return size;
    }

    public int start(int index) {
        return bounds[2 * index];
    }

    public int end(int index) {
        return bounds[2 * index + 1];
    }

    @Override
    public void add(int start, int end) {
        Limit.MATCHES.check(size + 1);
        if (2 * size == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * bounds.length);
        }
        bounds[2 * size] = start;
        bounds[2 * size + 1] = end;
        size++;
    }

    public void clear() {
        size = 0;
    }
}
