package dev.sextant.syntax;

import java.util.Arrays;

/** The here-documents that the current line has announced. They start on the next. */
final class HereDocuments {
    private static final int NONE = Integer.MAX_VALUE;

    /** A shift can look like an opener, and each that does costs a search of the whole text. */
    private static final int MOST_FALSE_STARTS = 32;

    private int start = NONE;
    private int end;
    private int falseStarts;

    int start() {
        return start;
    }

    /** Reads {@code <<END}, {@code <<-'END'} and the like, if a later line starts with that word. */
    int announce(TableLexer lexer, int opener) {
        if (lexer.at(opener + 1) != '<' || lexer.at(opener - 1) == '<' || lexer.limit() < lexer.text.length) {
            return Lexicon.Rule.NO_MATCH;
        }
        int mark = opener + ("<-~".indexOf(lexer.at(opener + 2)) >= 0 ? 3 : 2);
        int quote = lexer.skipBlanks(mark);
        boolean quoted = "'\"\\".indexOf(lexer.at(quote)) >= 0;
        int word = quoted ? quote + 1 : quote;
        int wordEnd = lexer.plainWordEnd(word);
        boolean plausible = quoted || quote == mark || Character.isUpperCase(lexer.at(word));
        if (wordEnd == word || Identifiers.isDigit(lexer.at(word)) || !plausible || falseStarts == MOST_FALSE_STARTS) {
            return Lexicon.Rule.NO_MATCH;
        }
        int body = lexer.nextLine(start == NONE ? wordEnd : end);
        for (int line = body; line < lexer.limit(); line = lexer.nextLine(line)) {
            int from = lexer.skipBlanks(line);
            int to = lexer.plainWordEnd(from);
            if (Arrays.equals(lexer.text, from, to, lexer.text, word, wordEnd)
                    && "\r\n;,)".indexOf(lexer.at(to)) >= 0) {
                start = Math.min(start, body);
                end = to;
                boolean closed = quoted && lexer.at(wordEnd) == lexer.at(quote);
                return lexer.emit(opener, closed ? wordEnd + 1 : wordEnd, TokenClass.STRING);
            }
        }
        falseStarts++;
        return Lexicon.Rule.NO_MATCH;
    }

    /** Emits what is left of them from the offset on, and returns where to go on. */
    int emit(TableLexer lexer, int from) {
        start = NONE;
        return lexer.emit(from, Math.clamp(end, from, lexer.limit()), TokenClass.STRING);
    }
}
