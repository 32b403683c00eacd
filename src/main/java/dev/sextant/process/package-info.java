/** Starts and ends the child JVMs that hold code which may crash or hang. It knows nothing of what they do. */
@NullMarked
package dev.sextant.process;

import org.jspecify.annotations.NullMarked;
