/**
 * Diagrams of classes, calls and includes: what is tied to one symbol or file, how much of that is shown, and where each
 * box lies. {@link dev.sextant.diagram.Layout} alone knows the layout library.
 */
@NullMarked
package dev.sextant.diagram;

import org.jspecify.annotations.NullMarked;
