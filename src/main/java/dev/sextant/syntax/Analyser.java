package dev.sextant.syntax;

/** Reads the files of one language. It keeps no state, so threads may share it. */
interface Analyser {
    /** Raise it whenever the outline of some text changes, so that indexed files are analysed again. */
    int version();

    Outline outline(byte[] text);

    Syntax syntax(byte[] text);
}
