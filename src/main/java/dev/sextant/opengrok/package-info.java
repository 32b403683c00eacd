/** Sextant's answers in the shapes that OpenGrok's clients read. */
@NullMarked
package dev.sextant.opengrok;

import org.jspecify.annotations.NullMarked;
