package dev.sextant.compiler.clang;

import java.util.ArrayList;
import java.util.List;

/** Splits a command into words by a POSIX shell's rules for quotes and backslashes. Nothing is expanded. */
final class ShellWords {
    private static final char UNQUOTED = 0;

    private ShellWords() {}

    /** @throws IllegalArgumentException if a quote is not closed */
    static List<String> split(String command) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean inWord = false;
        char quote = UNQUOTED;
        for (int i = 0; i < command.length(); i++) {
            char c = command.charAt(i);
            boolean escapes = c == '\\'
                    && i + 1 < command.length()
                    && (quote == UNQUOTED || (quote == '"' && "\"\\$`\n".indexOf(command.charAt(i + 1)) >= 0));
            if (escapes) {
                char escaped = command.charAt(++i);
                if (escaped != '\n' && escaped != '\r') {
                    word.append(escaped);
                    inWord = true;
                }
            } else if (quote == UNQUOTED && Character.isWhitespace(c)) {
                if (inWord) {
                    words.add(word.toString());
                }
                word.setLength(0);
                inWord = false;
            } else if (quote == UNQUOTED ? c == '"' || c == '\'' : c == quote) {
                quote = quote == UNQUOTED ? c : UNQUOTED;
                inWord = true;
            } else {
                word.append(c);
                inWord = true;
            }
        }
        if (quote != UNQUOTED) {
            throw new IllegalArgumentException("a " + quote + " is not closed");
        }
        if (inWord) {
            words.add(word.toString());
        }
        return words;
    }
}
