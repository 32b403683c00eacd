package dev.sextant.compiler.javac;

import java.io.Serializable;

/**
 * A source file.
 *
 * @param path within the project's folder
 * @param encoding the name of its character set
 */
public record JavaFile(String path, String encoding) implements Serializable {}
