package dev.sextant.syntax;

/** The text tier: it knows no definitions, and takes each word that does not start with a digit for an identifier. */
final class WordAnalyser implements Analyser {
    static final Outline EMPTY = new Outline(new Definitions(), new Containers(), new Spans());

    @Override
    public int version() {
        return 0;
    }

    @Override
    public Outline outline(byte[] text) {
        return EMPTY;
    }

    @Override
    public Syntax syntax(byte[] text) {
        Tokens tokens = new Tokens();
        int at = 0;
        while (at < text.length && !tokens.isFull()) {
            int start = at;
            int end = Identifiers.end(text, start);
            if (end > start && !Identifiers.isDigit(text[start])) {
                tokens.add(start, end, TokenClass.IDENTIFIER);
            }
            at = Math.max(end, start + 1);
        }
        return new Syntax(EMPTY, tokens, new Bindings());
    }
}
