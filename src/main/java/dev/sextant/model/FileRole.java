package dev.sextant.model;

/** What a file is for, in the order that results are ranked. The index stores the ordinal. */
public enum FileRole {
    SOURCE,
    TEST,
    GENERATED,
    VENDORED
}
