package dev.sextant.compiler.clang;

import dev.sextant.compiler.clang.Native.Triple;

/**
 * A {@code CXSourceLocation}: one token of a unit. Each expansion of a macro gives the tokens of its body new ones.
 *
 * @param token equal for the same token
 */
record Location(long sources, long language, int token) {
    /** A {@code CXSourceRange}; its end is past its last character. */
    record Range(Location start, Location end) {
        static final int BYTES = 24;

        static Range at(long address) {
            Location start = Location.at(address);
            return new Range(start, new Location(start.sources, start.language, Native.intAt(address + 20)));
        }

        Triple value() {
            return new Triple(
                    start.sources, start.language, Integer.toUnsignedLong(start.token) | (long) end.token << 32);
        }
    }

    static Location at(long address) {
        return new Location(Native.wordAt(address), Native.wordAt(address + 8), Native.intAt(address + 16));
    }

    /** As a location, and also as the range that starts and ends here. */
    Triple value() {
        return new Triple(sources, language, Integer.toUnsignedLong(token) | (long) token << 32);
    }
}
