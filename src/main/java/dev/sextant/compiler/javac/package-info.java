/**
 * Turns Java sources into fact sets, with javac in child JVMs. It runs no build and no code of the project, writes no
 * file, and knows nothing of the store. {@link dev.sextant.compiler.javac.JavacIndexer} is the way in.
 */
@NullMarked
package dev.sextant.compiler.javac;

import org.jspecify.annotations.NullMarked;
