package dev.sextant.syntax;

import dev.sextant.model.Kind;

/** A definition in a parsed file. Its row in the outline is known only once all are found. */
final class Declared {
    final int start;
    final int end;
    final Kind kind;
    int extentStart;
    int extentEnd;
    int flags;
    int container;
    int row = Definitions.NONE;

    Declared(int start, int end, Kind kind) {
        this.start = start;
        this.end = end;
        this.kind = kind;
    }
}
