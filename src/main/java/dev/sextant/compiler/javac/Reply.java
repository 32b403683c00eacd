package dev.sextant.compiler.javac;

import java.io.Serializable;

/** What a {@link Worker} answers. */
@SuppressWarnings("ArrayRecordComponent") // replies are never compared
public sealed interface Reply extends Serializable {
    record Modules(MavenBuild build) implements Reply {}

    /** What the files have in common is done, so a failure from now on is likely that of the next one. */
    record Started() implements Reply {}

    record Outlined(JavaFile file, Outline outline) implements Reply {}

    /**
     * One file's facts, in {@link FactFormat}.
     *
     * @param content the digest of the bytes that they were made from
     */
    record Analysed(JavaFile file, byte[] content, byte[] facts, int errors, String firstError) implements Reply {}

    /** The rest of the request will get no answer. */
    record Failed(String cause) implements Reply {}
}
