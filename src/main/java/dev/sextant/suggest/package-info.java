/**
 * What to offer for a text that is half typed or that found nothing: completions, places to go to, a nearby query, and
 * examples. These are best guesses within a keystroke's time, and unlike a search they promise no complete answer.
 */
@NullMarked
package dev.sextant.suggest;

import org.jspecify.annotations.NullMarked;
