package dev.sextant.syntax;

import java.util.Locale;

/** What a {@link Lexicon} may say of its language in one word, such as {@code bracketed-names}. */
enum Habit {
    /** A parenthesis may open between a defining word and the name. */
    BRACKETED_NAMES,
    /** A function's heading starts with its type, or another word, and a body follows its arguments. */
    TYPED_HEADINGS,
    /** A definition belongs to the type that it is indented in. */
    NESTING,
    /** Fortran's {@code end} statements close its definitions. */
    END_STATEMENTS,
    /** It is laid out as punched cards were. */
    CARDS,
    /** Names and strings are quoted in more ways than ctags knows. */
    SQL_QUOTES;

    static Habit named(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
    }
}
