/** Answers a query over a snapshot: the index narrows, the text decides, and an answer says what stopped it. */
@NullMarked
package dev.sextant.search;

import org.jspecify.annotations.NullMarked;
