/**
 * Reads a pasted stack trace or compiler output, and finds each frame's line in the index. Its patterns are RE2's and
 * each runs once over a line, so the time is linear in the text.
 */
@NullMarked
package dev.sextant.trace;

import org.jspecify.annotations.NullMarked;
