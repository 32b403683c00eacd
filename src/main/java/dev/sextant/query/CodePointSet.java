package dev.sextant.query;

import java.util.Arrays;

/** An immutable set of characters, kept as sorted ranges that do not touch. */
final class CodePointSet {
    static final CodePointSet ALL = ofRanges(0, Character.MAX_CODE_POINT);
    static final CodePointSet WORD = ofRanges('0', '9', 'A', 'Z', '_', '_', 'a', 'z');

    /** The first member of each range, then the first character after it. */
    private final int[] bounds;

    private CodePointSet(int[] bounds) {
        this.bounds = bounds;
    }

    static CodePointSet of(int codePoint) {
        return new CodePointSet(new int[] {codePoint, codePoint + 1});
    }

    /** From the first and the last member of each range. */
    static CodePointSet ofRanges(int... firstsAndLasts) {
        Builder builder = new Builder();
        for (int i = 0; i < firstsAndLasts.length; i += 2) {
            builder.add(firstsAndLasts[i], firstsAndLasts[i + 1]);
        }
        return builder.build();
    }

    int rangeCount() {
        return bounds.length / 2;
    }

    int first(int range) {
        return bounds[2 * range];
    }

    int last(int range) {
        return bounds[2 * range + 1] - 1;
    }

    /** The largest member, or -1 if there is none. */
    int max() {
        return bounds.length == 0 ? -1 : bounds[bounds.length - 1] - 1;
    }

    int size() {
        int size = 0;
        for (int i = 0; i < bounds.length; i += 2) {
            size += bounds[i + 1] - bounds[i];
        }
        return size;
    }

    /** Every member, in order. For small sets. */
    int[] members() {
        int[] members = new int[size()];
        int count = 0;
        for (int range = 0; range < rangeCount(); range++) {
            for (int member = first(range); member <= last(range); member++) {
                members[count++] = member;
            }
        }
        return members;
    }

    boolean contains(int codePoint) {
        int found = Arrays.binarySearch(bounds, codePoint);
        return (found >= 0 ? found + 1 : -found - 1) % 2 == 1;
    }

    CodePointSet complement() {
        Builder gaps = new Builder();
        int next = 0;
        for (int range = 0; range < rangeCount(); range++) {
            gaps.add(next, first(range) - 1);
            next = last(range) + 1;
        }
        return gaps.add(next, Character.MAX_CODE_POINT).build();
    }

    CodePointSet without(CodePointSet others) {
        return new Builder().add(complement()).add(others).build().complement();
    }

    CodePointSet without(int codePoint) {
        return contains(codePoint) ? without(of(codePoint)) : this;
    }

    /** Collects ranges in any order. */
    static final class Builder {
        private long[] ranges = new long[4];
        private int count;

        Builder add(int codePoint) {
            return add(codePoint, codePoint);
        }

        Builder add(int first, int last) {
            if (first <= last) {
                if (count == ranges.length) {
                    ranges = Arrays.copyOf(ranges, 2 * count);
                }
                ranges[count++] = (long) first << 32 | (last + 1);
            }
            return this;
        }

        Builder add(CodePointSet set) {
            for (int range = 0; range < set.rangeCount(); range++) {
                add(set.first(range), set.last(range));
            }
            return this;
        }

        CodePointSet build() {
            Arrays.sort(ranges, 0, count);
            int[] merged = new int[2 * count];
            int length = 0;
            for (int i = 0; i < count; i++) {
                int start = (int) (ranges[i] >>> 32);
                int end = (int) ranges[i];
                if (length > 0 && start <= merged[length - 1]) {
                    merged[length - 1] = Math.max(merged[length - 1], end);
                } else {
                    merged[length++] = start;
                    merged[length++] = end;
                }
            }
            return new CodePointSet(Arrays.copyOf(merged, length));
        }
    }
}
