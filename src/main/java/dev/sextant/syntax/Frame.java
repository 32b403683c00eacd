package dev.sextant.syntax;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A stretch of a parsed file that names are declared in. Frames nest. */
final class Frame {
    enum Sort {
        /** A file or a namespace. */
        MODULE,
        TYPE,
        FUNCTION,
        BLOCK,
        /** Holds no names itself, and makes arguments of its variables. */
        PARAMETERS,
        /** Holds no names itself, and keeps its variables out of scope until it ends. */
        LATE,
        /** Holds no names itself, and is the container of its methods. */
        PREFIX
    }

    /** Bounds the cost of a look-up in deeply nested code. */
    static final int FARTHEST = 256;

    final Sort sort;
    final int start;
    final int end;
    final int container;
    final @Nullable Frame parent;
    /** The innermost frame, from this one outwards, that holds names. */
    final Frame holder;
    /** The same, less blocks. */
    final Frame body;
    /** The innermost type, from this frame outwards. */
    final @Nullable Frame enclosingType;
    /** Those of the enclosing type, which all its bodies in the file share. */
    final Members members;

    /** That of the function that it is, if it has one. */
    @Nullable
    Declared function;

    /** For each spelling, its definitions by where they come into scope. */
    private @Nullable Map<String, NavigableMap<Integer, Declared>> names;

    Frame(Sort sort, int start, int end, int container, @Nullable Frame parent, Members members) {
        this.sort = sort;
        this.start = start;
        this.end = parent == null ? end : Math.min(end, parent.end);
        this.container = container;
        this.parent = parent;
        this.members = members;
        this.holder = parent != null && (sort == Sort.PARAMETERS || sort == Sort.LATE || sort == Sort.PREFIX)
                ? parent.holder
                : this;
        this.body = parent != null && (holder != this || sort == Sort.BLOCK) ? parent.body : this;
        this.enclosingType = sort == Sort.TYPE ? this : parent == null ? null : parent.enclosingType;
    }

    boolean isInFunction() {
        return sort == Sort.FUNCTION || sort == Sort.BLOCK;
    }

    /** The first of a spelling is in scope from {@code from}, and a later one not before its own name. */
    void declare(String spelling, Declared name, int from) {
        if (names == null) {
            names = new HashMap<>();
        }
        NavigableMap<Integer, Declared> all = names.computeIfAbsent(spelling, _ -> new TreeMap<>());
        all.put(all.isEmpty() ? from : Math.max(from, name.start), name);
    }

    boolean declares(String spelling) {
        return names != null && names.containsKey(spelling);
    }

    /** Whether a frame from this one out to the last declares it. */
    boolean declaresUpTo(Frame last, String spelling) {
        Frame frame = this;
        for (int steps = 0; steps < FARTHEST && frame != last && frame.parent != null; steps++) {
            if (frame.declares(spelling)) {
                return true;
            }
            frame = frame.parent;
        }
        return last.declares(spelling);
    }

    @Nullable
    Declared visible(String spelling, int offset) {
        NavigableMap<Integer, Declared> all = names == null ? null : names.get(spelling);
        Map.Entry<Integer, Declared> last = all == null ? null : all.floorEntry(offset);
        return last == null ? null : last.getValue();
    }

    static String labelKey(String spelling) {
        return spelling + ":";
    }
}
