package dev.sextant.xref;

import dev.sextant.model.Failure;

/** The three ways to ask for a symbol. */
public sealed interface Target {
    /** The name that covers this place, or ends just before it. */
    record At(String path, int line, int column) implements Target {
        /** Reads {@code PATH:LINE:COLUMN}, from the right because a path may hold a colon. */
        public static At parse(String place) {
            int beforeColumn = place.lastIndexOf(':');
            int beforeLine = place.lastIndexOf(':', beforeColumn - 1);
            try {
                if (beforeLine > 0) {
                    int line = Integer.parseInt(place.substring(beforeLine + 1, beforeColumn));
                    int column = Integer.parseInt(place.substring(beforeColumn + 1));
                    if (line > 0 && column > 0) {
                        return new At(place.substring(0, beforeLine), line, column);
                    }
                }
            } catch (NumberFormatException notANumber) {
                throw notAPlace(place);
            }
            throw notAPlace(place);
        }

        private static Failure notAPlace(String place) {
            return Failure.badInput(place + " is not a place; write PROJECT/FILE:LINE:COLUMN, counting from 1");
        }

        @Override
        public String toString() {
            return path + ":" + line + ":" + column;
        }
    }

    /** A plain name, or one qualified with {@code ::} or {@code .}. */
    record Named(String name) implements Target {}

    record Identified(String id) implements Target {}
}
