package dev.sextant.compiler.javac;

/** Tells comments and literals from the rest of a text. */
final class Trivia {
    private Trivia() {}

    /** The end of the comment or literal that starts at an offset, else the next offset. */
    static int after(String text, int offset) {
        return switch (text.charAt(offset)) {
            case '/' ->
                text.startsWith("//", offset)
                        ? past(text, "\n", offset + 2)
                        : text.startsWith("/*", offset) ? past(text, "*/", offset + 2) : offset + 1;
            case '"' -> pastLiteral(text, text.startsWith("\"\"\"", offset) ? "\"\"\"" : "\"", offset);
            case '\'' -> pastLiteral(text, "'", offset);
            default -> offset + 1;
        };
    }

    private static int past(String text, String closing, int from) {
        int found = text.indexOf(closing, from);
        return found < 0 ? text.length() : found + closing.length();
    }

    private static int pastLiteral(String text, String quote, int start) {
        int at = start + quote.length();
        while (at < text.length() && !text.startsWith(quote, at) && (quote.length() > 1 || text.charAt(at) != '\n')) {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(at + quote.length(), text.length());
    }
}
