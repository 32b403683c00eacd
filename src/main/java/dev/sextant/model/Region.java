package dev.sextant.model;

/** The lexical class of a stretch of text. */
public enum Region {
    CODE,
    COMMENT,
    STRING
}
