package dev.sextant.syntax;

import static dev.sextant.syntax.CToken.*;

import java.util.Locale;

/** Looks ahead over names, with their qualifiers and template arguments, and judges them by their spelling. */
final class CNames {
    /** How a word is spelled. By convention, the macros that decorate declarations are not spelled plainly. */
    enum Spelling {
        PLAIN,
        CAPITALS,
        /** It starts with two underscores, or with one and a capital. */
        RESERVED
    }

    private final byte[] text;
    private final CCursor cursor;
    private int simpleFirst;
    private int simpleLast;
    private boolean reservedIsUsual;

    CNames(byte[] text, CCursor cursor) {
        this.text = text;
        this.cursor = cursor;
    }

    /** The token after a name such as {@code a::b<c>::~d}; the token itself if no name starts there. */
    int after(int first) {
        int token = cursor.type(first) == SCOPE ? first + 1 : first;
        simpleFirst = first;
        simpleLast = first;
        while (true) {
            int part = token;
            if (cursor.type(token) == OPERATOR) {
                simpleFirst = token;
                simpleLast = lastOfOperator(token);
                return afterTemplateArguments(simpleLast + 1);
            }
            if (cursor.type(token) == TILDE && cursor.type(token + 1) == NAME) {
                token++;
            }
            if (cursor.type(token) != NAME) {
                return token;
            }
            simpleFirst = part;
            simpleLast = token;
            token = afterTemplateArguments(token + 1);
            if (cursor.type(token) != SCOPE) {
                return token;
            }
            token = cursor.after(token);
            if (cursor.type(token) == TEMPLATE) {
                token++;
            }
        }
    }

    /** The first token of the last part of the name that {@link #after} passed. */
    int simpleFirst() {
        return simpleFirst;
    }

    int simpleLast() {
        return simpleLast;
    }

    private int lastOfOperator(int keyword) {
        int token = keyword + 1;
        if (cursor.type(token) == OPEN_PAREN && cursor.type(token + 1) == CLOSE_PAREN) {
            return token + 1;
        }
        for (int type = cursor.type(token); type != OPEN_PAREN; type = cursor.type(token)) {
            if ((type == OPEN_BRACKET && cursor.type(token + 1) == OPEN_BRACKET)
                    || type == END
                    || type == SEMICOLON
                    || type == OPEN_BRACE
                    || isClosing(type)) {
                break;
            }
            token = cursor.after(token);
        }
        return token - 1;
    }

    /** The token after the angle brackets that open at this one; the token itself if none do. */
    int afterTemplateArguments(int open) {
        if (cursor.type(open) != LESS) {
            return open;
        }
        int depth = 0;
        for (int token = open; ; token = cursor.after(token)) {
            int type = cursor.type(token);
            if (type == LESS && (token == open || isWord(cursor.type(token - 1)))) {
                depth++;
            } else if (type == GREATER && --depth == 0) {
                return token + 1;
            } else if (type == END || type == SEMICOLON || isClosing(type) || startsStatement(type)) {
                return open;
            }
        }
    }

    /** The names from one token up to another, joined by {@code ::} and less their template arguments. */
    String qualifier(int first, int limit) {
        StringBuilder joined = new StringBuilder();
        for (int token = first; token < limit; token = afterTemplateArguments(token + 1)) {
            if (cursor.type(token) == NAME) {
                joined.append(joined.isEmpty() ? "" : "::").append(cursor.spelling(token));
            }
        }
        return joined.toString();
    }

    /** A standard library spells all its own names in the reserved way, as its templates' parameters show. */
    void noteTemplateParameter(int token) {
        reservedIsUsual |= spelling(token) == Spelling.RESERVED;
    }

    Spelling spelling(int token) {
        int start = cursor.start(token);
        int end = cursor.end(token);
        if (end - start < 2) {
            return Spelling.PLAIN;
        }
        boolean mayBeUsual = reservedIsUsual && text[end - 1] != '_';
        if (text[start] == '_' && (text[start + 1] == '_' || isCapital(text[start + 1])) && !mayBeUsual) {
            return Spelling.RESERVED;
        }
        for (int at = start; at < end; at++) {
            if (text[at] >= 'a' || text[at] < 0) {
                return Spelling.PLAIN;
            }
        }
        return Spelling.CAPITALS;
    }

    boolean startsWithTwoUnderscores(int token) {
        int start = cursor.start(token);
        return cursor.end(token) - start > 1 && text[start] == '_' && text[start + 1] == '_';
    }

    /** Whether it is spelled like a macro for one of the attributes that may follow a struct's body. */
    boolean isLayoutAttribute(int token) {
        if (spelling(token) == Spelling.PLAIN) {
            return false;
        }
        String word = cursor.spelling(token).toLowerCase(Locale.ROOT);
        return word.endsWith("packed") || word.endsWith("_aligned") || word.contains("_aligned_in");
    }

    /** Whether convention makes it a type's name: it has a capital first, or {@code _t} last. */
    boolean suggestsType(int token) {
        int start = cursor.start(token);
        int end = cursor.end(token);
        return isCapital(text[text[start] == '_' && start + 1 < end ? start + 1 : start])
                || (end > 2 && text[end - 2] == '_' && text[end - 1] == 't');
    }

    private static boolean isCapital(int c) {
        return c >= 'A' && c <= 'Z';
    }
}
