package dev.sextant.syntax;

/**
 * A definition as ctags reports it. Texts that it does not give are empty.
 *
 * @param line counted from 1
 * @param endLine 0 where the parser does not tell
 * @param scope what holds it, qualified in the parser's own way
 */
record Tag(String name, String kind, int line, int endLine, String scope, String scopeKind) {}
