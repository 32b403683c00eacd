package dev.sextant.model;

/**
 * One place in a file that means a symbol. Several may share a place. They are ordered by place.
 *
 * @param column counts bytes of the line's text from 1
 * @param length in bytes: of the name or, if implicit, of the token that stands at the place
 * @param implicit whether the text there is not this symbol's own name: a macro's expansion, a constructor that a
 *     variable calls, the class in its constructor's name, or a macro that expands to its own name. A link prefers the
 *     explicit occurrences at its place.
 * @param scope the named function around it, signature included, or {@link Symbol#NONE}
 * @param endLine for a definition its last line, else {@code line}
 */
public record Occurrence(
        int line, int column, int length, long symbol, Form form, Role role, boolean implicit, long scope, int endLine)
        implements Comparable<Occurrence> {

    /** The index stores the ordinal. */
    public enum Form {
        DEFINITION,
        DECLARATION,
        REFERENCE
    }

    /** What a reference does. One that both reads and writes is a write. The index stores the ordinal. */
    public enum Role {
        CALL,
        WRITE,
        ADDRESS,
        READ,
        NONE
    }

    /** Of two that share a place and a symbol, the one that says more comes first. */
    @Override
    public int compareTo(Occurrence other) {
        int order = Integer.compare(line, other.line);
        order = order != 0 ? order : Integer.compare(column, other.column);
        order = order != 0 ? order : Long.compare(symbol, other.symbol);
        order = order != 0 ? order : form.compareTo(other.form);
        order = order != 0 ? order : role.compareTo(other.role);
        order = order != 0 ? order : Boolean.compare(implicit, other.implicit);
        order = order != 0 ? order : Long.compareUnsigned(other.scope, scope);
        order = order != 0 ? order : Integer.compare(other.endLine, endLine);
        return order != 0 ? order : Integer.compare(length, other.length);
    }

    boolean repeats(Occurrence other) {
        return line == other.line && column == other.column && symbol == other.symbol;
    }
}
