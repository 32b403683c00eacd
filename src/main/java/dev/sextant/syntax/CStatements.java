package dev.sextant.syntax;

import static dev.sextant.syntax.CToken.*;

import dev.sextant.model.Kind;
import dev.sextant.syntax.CNames.Spelling;

/** Parses the statements of a function as far as they declare locals and labels, or bound their scopes. */
final class CStatements {
    private final CParser parser;
    private final CCursor cursor;
    private final COutlineBuilder outline;

    CStatements(CParser parser) {
        this.parser = parser;
        this.cursor = parser.cursor;
        this.outline = parser.outline;
    }

    void functionBody() {
        block(true);
    }

    /** From an opening brace to after its closing one. */
    void block() {
        block(false);
    }

    private void block(boolean outermost) {
        int brace = cursor.offset();
        if (!parser.descendIntoBrackets()) {
            return;
        }
        int scope = outline.openScope();
        while (cursor.type() != END && cursor.type() != CLOSE_BRACE) {
            int position = cursor.position();
            statement();
            if (cursor.position() == position) {
                cursor.advance();
            }
        }
        if (outermost || !closesFunction(brace)) {
            cursor.advance();
        }
        outline.closeScope(scope);
        parser.ascend();
    }

    /**
     * Whether the layout says that the closing brace at the cursor is the function's, and not that of the block opened at
     * an offset. Macros and separate {@code #if}s can leave a block open; this keeps the harm within one function.
     */
    private boolean closesFunction(int brace) {
        int next = cursor.peek(1);
        return cursor.isInFirstColumn(cursor.position())
                && cursor.isInFirstColumn(cursor.position() + 1)
                && (next == END || isSpecifier(next) || (next == NAME && cursor.peek(2) != COLON))
                && cursor.isOnIndentedLine(brace);
    }

    void statement() {
        passPrefixes();
        switch (cursor.type()) {
            case OPEN_BRACE -> block();
            case IF, FOR, WHILE, CATCH -> controlled();
            case USING -> parser.scopes.using(cursor.offset());
            case NAMESPACE -> parser.scopes.namespace();
            case GOTO, JUMP -> {
                cursor.advance();
                expressionStatement();
            }
            default -> {
                if (startsDeclaration(false)) {
                    parser.declarations.declaration(CPlace.BLOCK, cursor.offset());
                } else {
                    localInMacroCall();
                    expressionStatement();
                }
            }
        }
    }

    /** Defines a first argument that no expression can be: {@code ASSIGN_OR_RETURN(auto file, open())}. */
    private void localInMacroCall() {
        if (!parser.cpp || cursor.type() != NAME || cursor.peek(1) != OPEN_PAREN) {
            return;
        }
        int first = cursor.position() + 2;
        int type = cursor.type(first) == QUALIFIER ? first + 1 : first;
        int name = cursor.type(type) == TYPE ? type + 1 : parser.names.after(type);
        if ((type > first || cursor.type(type) == TYPE) && isPointer(cursor.type(name))) {
            name++;
        }
        // Two words in capitals are more likely macros for strings, which join.
        if (name > type
                && cursor.type(name) == NAME
                && cursor.type(name + 1) == COMMA
                && parser.names.spelling(name) != Spelling.CAPITALS) {
            outline.define(name, cursor.start(first), Kind.LOCAL, 0);
        }
    }

    private void expressionStatement() {
        parser.expressions.expression();
        cursor.accept(SEMICOLON);
    }

    /** Passes what may stand before a statement: labels, attributes, and macros that loop or need no semicolon. */
    private void passPrefixes() {
        while (true) {
            int type = cursor.type();
            int position = cursor.position();
            if (type == NAME && cursor.peek(1) == COLON) {
                outline.define(position, cursor.offset(), Kind.LABEL, 0);
                cursor.moveTo(position + 2);
            } else if (type == NAME && isMacroPrefix(position)) {
                localInMacroCall();
                cursor.advance();
                if (cursor.type() == OPEN_PAREN) {
                    parser.expressions.bracketed();
                }
            } else if (type == CASE || type == DEFAULT) {
                passCaseLabel();
            } else if (type == DO || type == TRY || type == ELSE || parser.parentheses.isAttributeList(position)) {
                cursor.moveTo(cursor.after(position));
            } else {
                return;
            }
        }
    }

    private boolean isMacroPrefix(int name) {
        int next = cursor.afterParentheses(name + 1);
        int type = cursor.type(next);
        if (next == name + 1) {
            if (type != NAME || cursor.type(next + 1) != OPEN_PAREN) {
                return type == OPEN_BRACE && !parser.cpp;
            }
            // Before a call: a word in capitals that is alone on its line, or Qt's word for sending a signal.
            return (cursor.startsLine(next) && parser.names.spelling(name) == Spelling.CAPITALS)
                    || cursor.spells(name, "emit")
                    || cursor.spells(name, "Q_EMIT");
        }
        return type == OPEN_BRACE || (isWord(type) && (type != NAME || cursor.startsLine(next)));
    }

    private void passCaseLabel() {
        do {
            cursor.advance();
        } while (cursor.type() != END
                && cursor.type() != SEMICOLON
                && cursor.type() != OPEN_BRACE
                && cursor.type() != CLOSE_BRACE
                && !cursor.accept(COLON));
    }

    /** A statement with a header in parentheses, whose names are in scope through all its branches. */
    private void controlled() {
        if (!parser.descend()) {
            cursor.advance();
            return;
        }
        int scope = outline.openScope();
        boolean again = true;
        while (again) {
            int keyword = cursor.type();
            cursor.advance();
            // `if constexpr`, or a macro for that.
            if (cursor.type() == QUALIFIER || (cursor.type() == NAME && cursor.peek(1) == OPEN_PAREN)) {
                cursor.advance();
            }
            if (cursor.type() == OPEN_PAREN) {
                header(keyword);
            }
            statement();
            boolean hasElse = keyword == IF && cursor.accept(ELSE);
            again = hasElse && cursor.type() == IF;
            if (hasElse && !again) {
                statement();
            }
        }
        outline.closeScope(scope);
        parser.ascend();
    }

    private void header(int keyword) {
        if (keyword == CATCH) {
            parser.functions.parameters(0);
            return;
        }
        int close = cursor.closer(cursor.position());
        cursor.advance();
        if (parser.parentheses.isAttributeList(cursor.position())) {
            cursor.moveTo(cursor.after(cursor.position()));
        }
        for (int clause = 0; clause < 3 && cursor.position() != close; clause++) {
            if ((parser.cpp || keyword == FOR) && clause < 2 && startsDeclaration(keyword != FOR || clause > 0)) {
                parser.declarations.declaration(CPlace.BLOCK, cursor.offset());
            } else {
                expressionStatement();
            }
            if (cursor.previousType() != SEMICOLON) {
                break;
            }
        }
        cursor.moveTo(close + 1);
    }

    /**
     * Tells a declaration from an expression without knowing which names are types: {@code a * b;} would be a useless
     * product. In a condition it is not useless, so there an initialiser must follow.
     */
    private boolean startsDeclaration(boolean inCondition) {
        int first = cursor.position();
        if (cursor.type() != NAME && cursor.type() != SCOPE) {
            return isSpecifier(cursor.type())
                    && (cursor.type() != TYPE || !inCondition || cursor.peek(1) != OPEN_PAREN);
        }
        int token = parser.names.after(first);
        if (cursor.type(token) == OPEN_PAREN) {
            if (inCondition || parser.names.spelling(first) == Spelling.PLAIN) {
                return isPointerToFunction(token);
            }
            if (isPointerToFunction(token)) {
                return true;
            }
            token = cursor.after(token);
        }
        int afterType = token;
        while (isPointer(cursor.type(token)) || cursor.type(token) == QUALIFIER) {
            token = cursor.after(token);
        }
        if (cursor.type(token) != NAME) {
            return isSpecifier(cursor.type(token)) || (token > afterType && isPointerToFunction(token));
        }
        return switch (cursor.type(token + 1)) {
            case ASSIGN, OPEN_BRACE, NAME, ATTRIBUTE -> true;
            case SEMICOLON, COMMA, OPEN_BRACKET, COLON -> !inCondition || token == afterType;
            case OPEN_PAREN -> token == afterType || (!inCondition && cursor.type(afterType) != AND);
            default -> token == afterType;
        };
    }

    private boolean isPointerToFunction(int open) {
        return cursor.type(open) == OPEN_PAREN
                && (cursor.type(open + 1) == STAR || (cursor.type(open + 2) == SCOPE && cursor.type(open + 3) == STAR))
                && parser.parentheses.enclosesDeclarator(open, true);
    }
}
