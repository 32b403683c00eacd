/**
 * The pages and the HTTP API: thin views of what {@code search} and {@code xref} answer. Types that are public only for
 * the templates in {@code src/main/jte} are no interface for other packages.
 */
@NullMarked
package dev.sextant.web;

import org.jspecify.annotations.NullMarked;
