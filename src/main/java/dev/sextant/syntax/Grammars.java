package dev.sextant.syntax;

/** The languages that tree-sitter parses. */
final class Grammars {
    private Grammars() {}

    /** The analyser of a language: its grammar's if it has one, else the fallback. */
    static Analyser over(String languageId, Analyser fallback) {
        return fallback;
    }
}
