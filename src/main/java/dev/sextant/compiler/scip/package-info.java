/**
 * Turns a SCIP index into fact sets, one document at a time. It opens no file that an index names, and knows nothing of
 * the store. {@link dev.sextant.compiler.scip.ScipIndex} is the way in.
 */
@NullMarked
package dev.sextant.compiler.scip;

import org.jspecify.annotations.NullMarked;
