/** The embedded store: a data folder with a Lucene index. The only package that knows Lucene. */
@NullMarked
package dev.sextant.store.lucene;

import org.jspecify.annotations.NullMarked;
