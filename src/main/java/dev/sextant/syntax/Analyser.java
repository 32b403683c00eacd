package dev.sextant.syntax;

import java.util.Optional;

/** Reads the files of one language. It keeps no state, so threads may share it. */
interface Analyser {
    /** Raise it whenever the outline of some text changes, so that indexed files are analysed again. */
    int version();

    /** Differs from {@link #version} where a lesser analyser stands in. Finding out may take a while. */
    default int versionInUse() {
        return version();
    }

    /** What this machine lacks for it to do its best, and the cure. */
    default Optional<String> shortfall() {
        return Optional.empty();
    }

    /** What it can lack, as the subject of a sentence. */
    default String need() {
        return "Something";
    }

    /** Whether it takes a function in another function to be known only there. */
    default boolean nestsFunctions() {
        return false;
    }

    /** Whether a method may name a member of its type with no receiver. */
    default boolean hasBareMembers() {
        return true;
    }

    Outline outline(byte[] text);

    Syntax syntax(byte[] text);
}
