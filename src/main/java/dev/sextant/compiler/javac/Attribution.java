package dev.sextant.compiler.javac;

import com.sun.source.util.Trees;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** What one run of javac knows of the names in its files. */
record Attribution(Trees trees, Elements elements, Types types, Members members, Boxes boxes, Symbols symbols) {}
