package dev.sextant.diagram;

/**
 * A step from one thing to another.
 *
 * @param indirect whether it is taken through a virtual method or a function pointer
 * @param path with the line, the first code that makes the tie
 */
record Tie(Thing other, boolean indirect, String path, int line) {}
