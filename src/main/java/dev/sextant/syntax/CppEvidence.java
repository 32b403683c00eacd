package dev.sextant.syntax;

/** Tells a C++ header from a C one, by pairs of tokens near its top that C cannot have. */
final class CppEvidence {
    private static final int BYTES_READ = 16 * 1024;

    private CppEvidence() {}

    static boolean isIn(byte[] text) {
        CLexer lexer = new CLexer(text, true);
        int beforePrevious = CToken.SEMICOLON;
        int previous = CToken.SEMICOLON;
        for (int token = lexer.next(); token != CToken.END && lexer.start() < BYTES_READ; token = lexer.next()) {
            if (token == CToken.DIRECTIVE) {
                while (token != CToken.END_OF_DIRECTIVE) {
                    token = lexer.next();
                }
            } else if (token != CToken.COMMENT) {
                if (isCpp(beforePrevious, previous, token)) {
                    return true;
                }
                beforePrevious = previous;
                previous = token;
            }
        }
        return false;
    }

    private static boolean isCpp(int first, int second, int third) {
        boolean startsStatement =
                first == CToken.SEMICOLON || first == CToken.OPEN_BRACE || first == CToken.CLOSE_BRACE;
        return switch (second) {
            case CToken.CLASS -> third == CToken.NAME && (startsStatement || first == CToken.ENUM);
            case CToken.NAMESPACE ->
                first != CToken.STRUCT && first != CToken.ENUM && (third == CToken.NAME || third == CToken.OPEN_BRACE);
            case CToken.USING -> startsStatement && third == CToken.NAME;
            case CToken.TEMPLATE -> startsStatement && third == CToken.LESS;
            case CToken.ACCESS -> startsStatement && third == CToken.COLON;
            case CToken.VIRTUAL ->
                startsStatement && (third == CToken.NAME || third == CToken.TYPE || third == CToken.TILDE);
            // An attribute such as [[gnu::cold]] is C too, and so is asm("" ::x), but neither starts like this.
            case CToken.NAME ->
                third == CToken.SCOPE && (startsStatement || first == CToken.QUALIFIER || first == CToken.OPEN_PAREN);
            default -> false;
        };
    }
}
