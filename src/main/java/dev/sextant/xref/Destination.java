package dev.sextant.xref;

/** Where a click on a name leads. */
public sealed interface Destination {
    record Line(String path, int line) implements Destination {}

    record File(String path) implements Destination {}

    /** No one file has the included name, so the reader searches for it. */
    record FilesNamed(String name) implements Destination {}

    /** Several definitions have as good a claim, so the reader chooses. */
    record Definitions() implements Destination {}

    /** The name is a definition, or has none. */
    record References() implements Destination {}
}
