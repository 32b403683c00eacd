/**
 * Says which symbol a name means, and where that symbol is defined and used. Nothing is resolved at index time: every
 * answer is made from searches and from the syntax of the files that they find.
 */
@NullMarked
package dev.sextant.xref;

import org.jspecify.annotations.NullMarked;
