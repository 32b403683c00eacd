package dev.sextant.syntax;

/** A row of {@link Languages}. There is one instance of each, and threads may share it. */
public final class Language {
    private final String id;
    private final String title;
    private final Analyser analyser;

    Language(String id, String title, Analyser analyser) {
        this.id = id;
        this.title = title;
        this.analyser = analyser;
    }

    /** The name in queries, JSON and the index, such as {@code cpp}. */
    public String id() {
        return id;
    }

    /** The name for people, such as {@code C++}. */
    public String title() {
        return title;
    }

    /** Whether its files reach the syntax tier. */
    public boolean hasSyntax() {
        return analyser.version() > 0;
    }

    /** A part of a file version's key; 0 in the text tier. */
    public int analyserVersion() {
        return analyser.version();
    }

    /** What the index keeps of a file; empty in the text tier. */
    public Outline outline(byte[] text) {
        return analyser.outline(text);
    }

    /** What a page needs of a file; in the text tier, its words. */
    public Syntax syntax(byte[] text) {
        return analyser.syntax(text);
    }

    @Override
    public String toString() {
        return id;
    }
}
