package dev.sextant.syntax;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One {@link Binding} for each token, at the cost of an int. */
final class Bindings {
    static final Binding.Free UNKNOWN = new Binding.Free("", "", false);

    /** Bounds the memory for a file that is made of different qualifiers; later ones are forgotten. */
    private static final int MOST_FREE = 100_000;

    /** Twice a definition's index, plus one for a use; or the complement of an index into {@code free}. */
    private final IntList codes = new IntList();

    private final List<Binding.Free> free = new ArrayList<>();
    /** Sorted, because a hash map takes quadratic time over records whose hashes collide. */
    private final Map<Binding.Free, Integer> freeCodes = new TreeMap<>(Comparator.comparing(Binding.Free::qualifier)
            .thenComparing(Binding.Free::enclosingClass)
            .thenComparing(Binding.Free::afterAccess));

    /** Binds the next token. */
    void add(Binding binding) {
        codes.add(
                switch (binding) {
                    case Binding.Defines(int definition) -> 2 * definition;
                    case Binding.Scoped(int definition) -> 2 * definition + 1;
                    case Binding.Free unresolved -> codeOf(unresolved);
                });
    }

    private int codeOf(Binding.Free unresolved) {
        Binding.Free kept = free.size() < MOST_FREE || freeCodes.containsKey(unresolved) ? unresolved : UNKNOWN;
        return freeCodes.computeIfAbsent(kept, _ -> {
            free.add(kept);
            return -free.size();
        });
    }

    Binding get(int token) {
        if (token >= codes.size()) {
            return UNKNOWN;
        }
        int code = codes.get(token);
        if (code < 0) {
            return free.get(~code);
        }
        return code % 2 == 0 ? new Binding.Defines(code / 2) : new Binding.Scoped(code / 2);
    }
}
