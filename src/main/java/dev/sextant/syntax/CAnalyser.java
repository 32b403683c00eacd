package dev.sextant.syntax;

/** The syntax tier of C, C++ and their dialects. The two differ mainly in which words are keywords. */
record CAnalyser(boolean cpp) implements Analyser {
    @Override
    public int version() {
        return 5;
    }

    @Override
    public Outline outline(byte[] text) {
        return new CParser(text, cpp).parse();
    }

    @Override
    public Syntax syntax(byte[] text) {
        CParser parser = new CParser(text, cpp);
        return new CBinder(text, cpp, parser.parse(), parser.outline.initialisedMembers()).bind();
    }
}
