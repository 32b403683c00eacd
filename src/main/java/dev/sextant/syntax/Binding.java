package dev.sextant.syntax;

/** What an identifier means, as far as its own file tells. A definition is an index into the file's {@link Outline}. */
public sealed interface Binding {
    /** The token is the definition's name, or a part of it. */
    record Defines(int definition) implements Binding {}

    /**
     * The token is a use of an argument, a local, a label, a macro's parameter, a type or an enumerator that its function
     * defines, or a member of an enclosing class.
     */
    record Scoped(int definition) implements Binding {}

    /**
     * No scope of this file resolves the token.
     *
     * @param enclosingClass the qualified class whose body or method holds the token, or ""
     * @param qualifier what is written before the token's {@code ::}, less template arguments, or ""
     * @param afterAccess whether it follows {@code .} or {@code ->}, other than {@code this->}
     */
    record Free(String enclosingClass, String qualifier, boolean afterAccess) implements Binding {}
}
