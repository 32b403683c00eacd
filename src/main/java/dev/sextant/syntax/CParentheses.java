package dev.sextant.syntax;

import static dev.sextant.syntax.CToken.*;

/** Looks ahead to tell what the parentheses after a name in a declaration are for. */
final class CParentheses {
    enum Content {
        /** Nothing, or something that only a parameter can be. */
        PARAMETERS,
        /** Bare names: types, values, or the parameters of an old-style definition. */
        NAMES,
        VALUES
    }

    private static final int TOKENS_OF_AN_OLD_PARAMETER = 16;

    private final CCursor cursor;
    private final CNames names;

    CParentheses(CCursor cursor, CNames names) {
        this.cursor = cursor;
        this.names = names;
    }

    Content content(int open) {
        if (cursor.type(open + 1) == CLOSE_PAREN) {
            return Content.PARAMETERS;
        }
        for (int first = open + 1; ; ) {
            int type = cursor.type(first);
            if (isSpecifier(type) || type == ELLIPSIS || isAttributeList(first)) {
                return Content.PARAMETERS;
            }
            if (type != NAME && type != SCOPE) {
                return Content.VALUES;
            }
            int next = names.after(first);
            if (cursor.type(next) == CLOSE_PAREN) {
                return Content.NAMES;
            }
            if (cursor.type(next) != COMMA) {
                return followsType(next) ? Content.PARAMETERS : Content.VALUES;
            }
            first = cursor.after(next);
        }
    }

    private boolean followsType(int token) {
        if (cursor.type(token) == OPEN_PAREN && enclosesDeclarator(token, true)) {
            return true;
        }
        int next = cursor.afterParentheses(token);
        if (!isPointer(cursor.type(next))) {
            int type = cursor.type(next);
            return type == NAME || type == ELLIPSIS || isSpecifier(type);
        }
        int type = cursor.type(next + 1);
        return type != NUMBER && type != OTHER_KEYWORD;
    }

    /** Whether they are a macro's, around the parameters of a prototype: {@code int close PROTO((int fd));}. */
    boolean wrapsParameters(int open) {
        if (cursor.type(open + 1) != OPEN_PAREN || cursor.after(open + 1) != cursor.closer(open)) {
            return false;
        }
        Content inside = content(open + 1);
        return inside == Content.PARAMETERS || (inside == Content.NAMES && names.suggestsType(open + 2));
    }

    /** Whether it opens {@code [[...]]}. */
    boolean isAttributeList(int token) {
        return cursor.type(token) == OPEN_BRACKET && cursor.type(token + 1) == OPEN_BRACKET;
    }

    /**
     * Whether they hold what is declared, as in {@code status (*handler)(int)}.
     *
     * @param needsPointer false if the word before them must be a type, so that {@code status (handler)(int)} counts
     */
    boolean enclosesDeclarator(int open, boolean needsPointer) {
        int next = cursor.after(open);
        if (cursor.type(next) != OPEN_PAREN && (cursor.type(next) != OPEN_BRACKET || isAttributeList(next))) {
            return false;
        }
        int token = open + 1;
        while (cursor.type(token) == NAME || cursor.type(token) == SCOPE) {
            token = names.afterTemplateArguments(cursor.after(token));
        }
        return isPointer(cursor.type(token))
                || cursor.type(token) == ATTRIBUTE
                || (!needsPointer && token > open + 1 && token == next - 1 && cursor.type(next) == OPEN_PAREN);
    }

    /**
     * Whether declarations of the bare names in them follow, as before C had prototypes; and then a body, or an {@code
     * #else} with a head for newer compilers.
     */
    boolean startsOldStyleDefinition(int open) {
        int first = cursor.after(open);
        if (cursor.type(first) != NAME && !isSpecifier(cursor.type(first))) {
            return false;
        }
        int declarationsLeft = (first - open) / 2;
        int limit = first + declarationsLeft * TOKENS_OF_AN_OLD_PARAMETER;
        boolean declaresFirst = false;
        for (int token = first; token < limit && declarationsLeft > 0; token = cursor.after(token)) {
            int type = cursor.type(token);
            if (type == END || type == OPEN_BRACE || type == ASSIGN || isClosing(type)) {
                return false;
            }
            declaresFirst |= mentions(token, open + 1);
            if (type == SEMICOLON) {
                if (cursor.type(token + 1) == OPEN_BRACE
                        || (declaresFirst && cursor.startsAlternative(token + 1, cursor.start(open)))) {
                    return true;
                }
                declarationsLeft--;
            }
        }
        return false;
    }

    /** Whether the token is that name, or opens {@code (*name)}. */
    private boolean mentions(int token, int name) {
        int word = cursor.type(token) == OPEN_PAREN ? token + 2 : token;
        return cursor.type(word) == NAME && cursor.repeats(word, cursor.start(name), cursor.end(name));
    }
}
