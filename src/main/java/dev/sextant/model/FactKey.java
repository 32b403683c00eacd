package dev.sextant.model;

/**
 * Names one fact set. The facts hold only for a file with this very content.
 *
 * @param path relative to the project, or under {@code @external/}
 * @param content the digest of the file's bytes as they are on disk, before any normalising
 * @param facts the digest of the fact set in {@link FactFormat}
 */
public record FactKey(String path, Sha256 content, Sha256 facts) {}
