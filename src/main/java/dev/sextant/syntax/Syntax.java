package dev.sextant.syntax;

import dev.sextant.model.Lapse;

/** All that is known of one file for showing it. It never changes, so threads may share it. */
public final class Syntax {
    private final Outline outline;
    private final Tokens tokens;
    private final Bindings bindings;
    private final Nesting scopes;

    Syntax(Outline outline, Tokens tokens, Bindings bindings) {
        this.outline = outline;
        this.tokens = tokens;
        this.bindings = bindings;
        this.scopes = new Nesting(outline, outline::isScope);
    }

    /** Of a file that drops to the text tier. */
    static Syntax lapsed(Lapse reason, byte[] text) {
        return new Syntax(
                Outline.lapsed(reason), new WordAnalyser().syntax(text).tokens(), new Bindings());
    }

    public Outline outline() {
        return outline;
    }

    public Tokens tokens() {
        return tokens;
    }

    /** The innermost named function whose signature or body holds the offset, as an index into the outline, or -1. */
    public int scopeAt(int offset) {
        return scopes.at(offset);
    }

    /** What an {@link TokenClass#IDENTIFIER} token means. */
    public Binding binding(int token) {
        return bindings.get(token);
    }
}
