/**
 * Turns the bytes of one file into tokens, definitions and scopes, and holds the one table of languages. Nothing here
 * reads a second file or fails on any input.
 */
@NullMarked
package dev.sextant.syntax;

import org.jspecify.annotations.NullMarked;
