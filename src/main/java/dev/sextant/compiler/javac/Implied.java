package dev.sextant.compiler.javac;

import java.util.List;

/** The methods that statements call without spelling them. */
final class Implied {
    /** The first is called on what a loop runs over, and the others on what that returns. */
    static final List<String> OF_LOOP = List.of("iterator", "hasNext", "next");

    static final String OF_RESOURCE = "close";

    private Implied() {}
}
