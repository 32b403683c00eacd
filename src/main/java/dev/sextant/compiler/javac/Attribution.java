package dev.sextant.compiler.javac;

import com.sun.source.util.Trees;
import javax.lang.model.util.Elements;

/** What one run of javac knows of the names in its files. */
record Attribution(Trees trees, Elements elements, Members members, Symbols symbols) {}
