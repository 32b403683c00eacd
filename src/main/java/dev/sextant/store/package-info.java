/**
 * Keeps file versions and manifests, and gives them back through snapshots. Nothing of an engine crosses this
 * package, and a snapshot is the only way to read.
 */
@NullMarked
package dev.sextant.store;

import org.jspecify.annotations.NullMarked;
