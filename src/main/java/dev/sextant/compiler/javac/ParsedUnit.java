package dev.sextant.compiler.javac;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;

/** A file's tree, and where its parts lie in the text. An offset is negative where there is no such place. */
record ParsedUnit(CompilationUnitTree tree, SourceText text, SourcePositions positions) {
    int start(Tree part) {
        return (int) positions.getStartPosition(tree, part);
    }

    /** What javac adds to a tree, such as a default constructor or the type of a {@code var}, has no end. */
    int end(Tree part) {
        return (int) positions.getEndPosition(tree, part);
    }

    boolean isWritten(Tree part) {
        return end(part) > start(part) && start(part) >= 0;
    }

    int nameOf(ClassTree type) {
        return text.find(type.getSimpleName().toString(), Math.max(start(type), end(type.getModifiers())), end(type));
    }

    int endOfHeader(ClassTree type) {
        return text.find("{", start(type), end(type));
    }

    int endOfHeader(MethodTree method) {
        return method.getBody() == null ? end(method) : start(method.getBody());
    }
}
