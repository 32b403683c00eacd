/** Answers from a project's repositories, read when they are asked for: logs, differences, blame and old files. */
@NullMarked
package dev.sextant.history;

import org.jspecify.annotations.NullMarked;
