/** The records that every other package shares. Nothing here reads a file or knows a language or an engine. */
@NullMarked
package dev.sextant.model;

import org.jspecify.annotations.NullMarked;
