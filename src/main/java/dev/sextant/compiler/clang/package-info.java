/**
 * Turns a {@code compile_commands.json} into fact sets, with libclang in child JVMs. It runs nothing that a database
 * names, writes no file, and knows nothing of the store. {@link dev.sextant.compiler.clang.ClangIndexer} is the way in.
 */
@NullMarked
package dev.sextant.compiler.clang;

import org.jspecify.annotations.NullMarked;
