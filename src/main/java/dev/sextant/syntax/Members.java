package dev.sextant.syntax;

import dev.sextant.model.Kind;
import java.util.HashMap;
import java.util.Map;

/** The members of one type of a parsed file. A method and another member may share a name. */
final class Members {
    /** It has no row, because scope cannot choose between overloads. */
    private static final Declared OVERLOADED = new Declared(0, 0, Kind.METHOD);

    private final Map<String, Declared> methods = new HashMap<>();
    private final Map<String, Declared> others = new HashMap<>();

    void add(String spelling, Declared member) {
        if (member.kind == Kind.METHOD) {
            methods.merge(spelling, member, (_, _) -> OVERLOADED);
        } else {
            others.putIfAbsent(spelling, member);
        }
    }

    boolean has(String spelling) {
        return methods.containsKey(spelling) || others.containsKey(spelling);
    }

    /** The row of the member that a use means, or {@link Definitions#NONE}. */
    int row(String spelling, boolean called) {
        Declared method = methods.get(spelling);
        Declared other = others.get(spelling);
        Declared chosen = other == null || (called && method != null) ? method : other;
        return chosen == null ? Definitions.NONE : chosen.row;
    }
}
