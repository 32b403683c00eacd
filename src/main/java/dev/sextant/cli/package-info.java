/** The command line: options, settings, wiring, and answers as terminal text. */
@NullMarked
package dev.sextant.cli;

import org.jspecify.annotations.NullMarked;
