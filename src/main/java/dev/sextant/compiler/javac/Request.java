package dev.sextant.compiler.javac;

import java.io.Serializable;
import java.util.List;

/** What the parent asks of a {@link Worker}. */
sealed interface Request extends Serializable {
    /** Is answered with {@link Reply.Modules}. An empty repository stands for the user's own. */
    record ReadPoms(List<String> paths, String repository) implements Request {}

    /** Is answered with {@link Reply.Started}, then a {@link Reply.Outlined} for each file in turn. */
    record Parse(List<JavaFile> files) implements Request {}

    /** Holds for each later {@link Analyse}, and has no answer. */
    record Use(Layout layout) implements Request {}

    /** Is answered with {@link Reply.Started}, then a {@link Reply.Analysed} for each file in turn. */
    record Analyse(List<JavaFile> files) implements Request {}
}
