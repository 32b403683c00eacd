package dev.sextant.syntax.treesitter;

import java.util.Locale;

/**
 * What a query may say of a node. {@code VARIABLE_ONCE} is written {@code @variable.once}. A pattern captures at most one
 * name; where several patterns capture the same name, the first in the file counts.
 */
public enum Capture {
    /** The name of a function, or directly in a type of a method. In another function it is known only there. */
    FUNCTION,
    /** The name of a function that is known everywhere, even if another function holds it. */
    FUNCTION_GLOBAL,
    METHOD,
    CLASS,
    STRUCT,
    UNION,
    ENUM,
    INTERFACE,
    TYPEDEF,
    ENUMERATOR,
    MACRO,
    NAMESPACE,
    /** The name of a namespace that holds methods and members. */
    MODULE,
    LABEL,
    ARGUMENT,
    MEMBER,
    /** The name of a member of the enclosing type, unless that has one of the name. */
    MEMBER_ONCE,
    /** The name of a variable, a member, an argument or a local, by where it stands. */
    VARIABLE,
    /** A variable, unless its block has one of the name. */
    VARIABLE_ONCE,
    /** A variable, unless any block around it in its function has one of the name. */
    VARIABLE_ASSIGNED,
    /** A variable of the whole function, unless that has one of the name. */
    VARIABLE_HOISTED,
    /** A variable of the file, unless any of the name is in scope. */
    VARIABLE_GLOBAL,
    /** A name that a later pattern would wrongly take for a definition. */
    UNBOUND,
    /** A name that is defined elsewhere, such as an import. Assigning to it defines nothing. */
    FOREIGN,

    /** The whole of what the pattern names. */
    EXTENT,
    /** The same, for what has no body. */
    DECLARATION,
    /** An extent that runs from this node to the end of the file. */
    REST,
    /** The type that the pattern's name belongs to; with no name, that all in its extent belongs to. */
    OWNER,
    /** The name of an object. The methods directly in the pattern's extent go by it, though it is no type. */
    PREFIX,
    /** A name that is written with its container, such as {@code log::info}. */
    QUALIFIED,
    /** Marks the pattern's name as known only in its file. */
    PRIVATE,

    /** What bounds the scope of locals. */
    BLOCK,
    /** A function with no name. */
    LAMBDA,
    /** The body of a type with no name. */
    MEMBERS,
    /** The variables directly in it are arguments. */
    PARAMETERS,
    /** The variables directly in it come into scope at its end. */
    LATE,

    COMMENT,
    STRING,
    /** Code within a string. */
    CODE,
    /** A string in which a name after an opening brace is code. */
    FORMAT,

    /** A keyword that the grammar has a named node for. The others are found without help. */
    KEYWORD,
    /** A name, though it is a keyword elsewhere. */
    IDENTIFIER,
    /** One identifier, though it holds punctuation. */
    WORD,
    /** A use that cannot mean an argument or a local. */
    NONLOCAL,
    /** A use that names a part of something else, such as a key or a named argument. */
    KEY,
    /** A use of a member of the enclosing type. */
    OWN,
    /** A definition whose name also means something else, which is where a click on it leads. */
    BORROWED,
    /** A use of a label. */
    GOTO,

    /** A node that only a predicate looks at. */
    TEST;

    public static Capture named(String name) {
        return valueOf(name.replace('.', '_').toUpperCase(Locale.ROOT));
    }

    public boolean isName() {
        return compareTo(FOREIGN) <= 0;
    }
}
