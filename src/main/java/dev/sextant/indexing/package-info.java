/** Brings a store up to date with its sources, analysing only the files that differ. */
@NullMarked
package dev.sextant.indexing;

import org.jspecify.annotations.NullMarked;
