/** Lists and reads the files of a source, and turns their bytes into text. It never writes into a source. */
@NullMarked
package dev.sextant.source;

import org.jspecify.annotations.NullMarked;
