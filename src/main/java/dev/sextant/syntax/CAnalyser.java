package dev.sextant.syntax;

/** The syntax tier of C, C++ and their dialects. The two differ mainly in which words are keywords. */
record CAnalyser(boolean cpp) implements Analyser {
    @Override
    public int version() {
        return 1;
    }

    @Override
    public Outline outline(byte[] text) {
        CPreprocessor code = new CPreprocessor(new CLexer(text, cpp));
        int token = code.next();
        while (token != CToken.END) {
            token = code.next();
        }
        return new Outline(code.macros(), new Containers(), code.spans());
    }

    @Override
    public Syntax syntax(byte[] text) {
        return new CBinder(text, cpp, outline(text), new IntList()).bind();
    }
}
