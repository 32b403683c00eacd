/** Reads repositories through the {@code git} program, which never prompts and runs nothing that a repository names. */
@NullMarked
package dev.sextant.source.git;

import org.jspecify.annotations.NullMarked;
