package dev.sextant.trace;

import java.util.List;

/**
 * What one line says of a place in the code.
 *
 * @param start with the end, the part of the line that names the place
 * @param firm whether the line is in some tool's format, and not just text with a {@code FILE:LINE} in it
 */
record Frame(Claim claim, int start, int end, boolean firm) {
    /**
     * The place, apart from how it is written.
     *
     * @param paths the readings of its file's path, which may or may not hold spaces; empty if it names none
     * @param line 0 if it names none
     * @param function qualified with {@code ::}, without arguments; empty if it names none
     * @param javaPackage the package that the file must be in; empty for any
     */
    record Claim(List<String> paths, int line, String function, String javaPackage) {
        Claim(List<String> paths, int line, String function) {
            this(paths, line, function, "");
        }

        /** The function's name alone. */
        String name() {
            int separator = function.lastIndexOf("::");
            return separator < 0 ? function : function.substring(separator + 2);
        }
    }
}
