/** Runs tree-sitter's grammars and our queries in child processes, and gives back what the queries capture. */
@NullMarked
package dev.sextant.syntax.treesitter;

import org.jspecify.annotations.NullMarked;
