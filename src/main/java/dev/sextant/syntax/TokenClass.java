package dev.sextant.syntax;

/** How a token is styled or linked. */
public enum TokenClass {
    IDENTIFIER,
    KEYWORD,
    NUMBER,
    /** A string or character literal, with its prefix and quotes. */
    STRING,
    COMMENT,
    /** A {@code #} and the word after it. */
    DIRECTIVE,
    /** What an {@code #include} names, with its quotes or angle brackets. */
    HEADER_NAME
}
