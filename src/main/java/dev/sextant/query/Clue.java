package dev.sextant.query;

import dev.sextant.model.Deadline;

/** Something that a match must hold, and that is quicker to look for than the match. */
sealed interface Clue permits Needle, ByteRun {
    /** About what the automaton takes for a line that a clue points to, in nanoseconds. */
    double LINE_COST = 120;

    /** How much is searched between looks at the deadline. */
    int WINDOW = 1 << 14;

    int length();

    /** The first place where it lies wholly within the range, or -1. */
    int indexIn(byte[] text, int from, int to);

    /** The estimated nanoseconds for each byte of text, with the checking of the lines that it finds. */
    double cost();

    default int indexIn(byte[] text, int from, int to, Deadline deadline) {
        int at = from;
        for (; to - at > WINDOW + length(); at += WINDOW) {
            int found = indexIn(text, at, at + WINDOW + length() - 1);
            if (found >= 0) {
                return found;
            }
            deadline.check();
        }
        return indexIn(text, at, to);
    }
}
