package dev.sextant.syntax;

/** Where a declaration stands. */
enum CPlace {
    /** In a file or a namespace. */
    FILE,
    /** In a class, a struct or a union. */
    CLASS,
    /** In a function's body. */
    BLOCK,
    /** Between the parentheses and the body of an old-style definition. */
    OLD_PARAMETERS
}
