/**
 * Turns what a user types into one sealed tree, and each of its terms into a plan, which narrows the index, and a
 * matcher, which decides. It knows no store, and {@code java.util.regex} never sees a user's pattern.
 */
@NullMarked
package dev.sextant.query;

import org.jspecify.annotations.NullMarked;
