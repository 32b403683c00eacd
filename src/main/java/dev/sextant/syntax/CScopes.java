package dev.sextant.syntax;

import static dev.sextant.syntax.CToken.*;

import dev.sextant.model.Kind;
import dev.sextant.syntax.CNames.Spelling;

/** Parses the lists of declarations that make up files, namespaces and classes, with their templates and aliases. */
final class CScopes {
    private final CParser parser;
    private final CCursor cursor;
    private final COutlineBuilder outline;

    CScopes(CParser parser) {
        this.parser = parser;
        this.cursor = parser.cursor;
        this.outline = parser.outline;
    }

    /** From an opening brace to after its closing one. */
    void body(CPlace place) {
        if (parser.descendIntoBrackets()) {
            while (cursor.type() != END && !cursor.accept(CLOSE_BRACE)) {
                item(place);
            }
            parser.ascend();
        }
    }

    /** Passes at least one token. */
    void item(CPlace place) {
        int position = cursor.position();
        item(place, cursor.offset());
        if (cursor.position() == position) {
            cursor.advance();
        }
    }

    private void item(CPlace place, int start) {
        int type = cursor.type();
        if (type == NAMESPACE) {
            namespace();
        } else if (type == USING) {
            using(start);
        } else if (type == TEMPLATE) {
            template(place, start);
        } else if (type == ACCESS) {
            cursor.advance();
        } else if (type == DOT) {
            assemblerMacro();
        } else if (type == AT) {
            parser.objectiveC.directive();
        } else if (type == EXTERN && cursor.peek(1) == STRING && cursor.peek(2) == OPEN_BRACE) {
            cursor.moveTo(cursor.position() + 2);
            body(CPlace.FILE);
        } else if (startsStatement(type) || type == OTHER_KEYWORD || type == OPEN_BRACE) {
            parser.statements.statement();
        } else if (type != NAME || !(place == CPlace.CLASS ? loneMacro() || membersInMacroCall() : moduleDirective())) {
            parser.declarations.declaration(place, start);
        }
    }

    /** Passes a macro such as {@code Q_OBJECT}, which would be taken for the type of the macro's call below it. */
    private boolean loneMacro() {
        int next = cursor.position() + 1;
        boolean found = cursor.type(next) == NAME
                && cursor.type(next + 1) == OPEN_PAREN
                && cursor.startsLine(next)
                && parser.names.spelling(next - 1) == Spelling.CAPITALS
                && parser.names.spelling(next) == Spelling.CAPITALS;
        return found && cursor.accept(NAME);
    }

    /** Passes {@code export}, {@code import} or {@code module}, which elsewhere are ordinary names. */
    private boolean moduleDirective() {
        int word = cursor.position();
        if (!parser.cpp) {
            return false;
        }
        if (cursor.spells(word, "export")) {
            cursor.advance();
            if (cursor.type() == OPEN_BRACE) {
                body(CPlace.FILE);
            }
            return true;
        }
        boolean found = (cursor.spells(word, "import") || cursor.spells(word, "module"))
                && cursor.peek(1) == NAME
                && (cursor.peek(2) == SEMICOLON || cursor.peek(2) == DOT || cursor.peek(2) == COLON);
        if (found) {
            parser.expressions.expression();
        }
        return found;
    }

    /** A macro's last argument may be a list of members: {@code GROUP(header, int a; int b;)}. */
    private boolean membersInMacroCall() {
        int open = cursor.position() + 1;
        int close = cursor.type(open) == OPEN_PAREN ? cursor.closer(open) : -1;
        if (close < 0 || cursor.type(close - 1) != SEMICOLON || !parser.descend()) {
            return false;
        }
        cursor.moveTo(open + 1);
        // The arguments before the list are single words or a tag with its keyword.
        for (int length = 0; length <= 2; length++) {
            if (cursor.peek(length) == COMMA && (length < 2 || isTag(cursor.type()))) {
                cursor.moveTo(cursor.position() + length + 1);
                length = -1;
            }
        }
        while (cursor.position() < close && cursor.type() != END) {
            item(CPlace.CLASS);
        }
        parser.ascend();
        return true;
    }

    /** Passes {@code .macro} to {@code .endm}, in a header that the assembler reads too. */
    private void assemblerMacro() {
        if (cursor.spells(cursor.position() + 1, "macro")) {
            int token = cursor.position();
            while (cursor.type(token) != END && !cursor.spells(token, "endm")) {
                token = cursor.after(token);
            }
            if (cursor.type(token) != END) {
                cursor.moveTo(token + 1);
            }
        }
    }

    void namespace() {
        int start = cursor.offset();
        cursor.advance();
        COutlineBuilder.Owner outer = outline.owner();
        int firstRow = outline.size();
        while (parser.parentheses.isAttributeList(cursor.position())) {
            cursor.moveTo(cursor.after(cursor.position()));
        }
        if (cursor.type() != NAME) {
            outline.enterNamespace("");
        }
        for (boolean more = cursor.type() == NAME; more; more = cursor.type() == NAME) {
            outline.define(cursor.position(), start, Kind.NAMESPACE, 0);
            outline.enterNamespace(cursor.spelling(cursor.position()));
            cursor.advance();
            if (!cursor.accept(SCOPE)) {
                break;
            }
            cursor.accept(QUALIFIER);
        }
        int endRow = outline.size();
        while (cursor.type() == NAME || cursor.type() == ATTRIBUTE) {
            cursor.moveTo(cursor.afterParentheses(cursor.position() + 1));
        }
        if (cursor.type() == OPEN_BRACE) {
            body(CPlace.FILE);
        } else if (cursor.type() == ASSIGN) {
            parser.expressions.expression();
        }
        outline.leave(outer);
        for (int row = firstRow; row < endRow; row++) {
            outline.finish(row);
        }
    }

    void using(int start) {
        cursor.advance();
        int row = Definitions.NONE;
        if (cursor.accept(NAMESPACE)) {
            for (; cursor.type() == NAME || cursor.type() == SCOPE; cursor.advance()) {
                outline.noteNamespace(cursor.spelling(cursor.position()));
            }
        } else if (cursor.type() == NAME && cursor.peek(1) != SCOPE && cursor.peek(1) != LESS) {
            row = outline.define(cursor.position(), start, Kind.TYPEDEF, 0);
        }
        parser.expressions.expression();
        cursor.accept(SEMICOLON);
        outline.finish(row);
    }

    private void template(CPlace place, int start) {
        if (cursor.peek(1) != LESS) {
            parser.expressions.expression();
            return;
        }
        int scope = outline.openScope();
        while (cursor.type() == TEMPLATE && cursor.peek(1) == LESS) {
            cursor.advance();
            templateParameters();
        }
        if (cursor.type() == REQUIRES) {
            constraint();
        }
        if (cursor.type() != TEMPLATE) {
            item(place, start);
        }
        outline.closeScope(scope);
    }

    /** From a {@code <} to after its {@code >}. The parameters are arguments of what follows. */
    void templateParameters() {
        int end = afterTemplateParameters(cursor.position());
        int first = cursor.position() + 1;
        boolean inDefault = false;
        for (int token = first; token < end; token = parser.names.afterTemplateArguments(cursor.after(token))) {
            int next = cursor.type(token + 1);
            if (cursor.type(token) == COMMA) {
                first = token + 1;
                inDefault = false;
            } else if (cursor.type(token) == ASSIGN) {
                inDefault = true;
            } else if (cursor.type(token) == NAME
                    && (next == COMMA || next == ASSIGN || next == GREATER)
                    && token > first
                    && cursor.type(token - 1) != SCOPE
                    && !inDefault) {
                outline.define(token, cursor.start(first), Kind.ARGUMENT, 0);
                parser.names.noteTemplateParameter(token);
            }
        }
        cursor.moveTo(Math.max(end, cursor.position() + 1));
    }

    /** A comparison, as in {@code <int n, bool = n < 8>}, unbalances the angles; then the class after them ends them. */
    private int afterTemplateParameters(int open) {
        int end = parser.names.afterTemplateArguments(open);
        if (end > open) {
            return end;
        }
        for (int token = open; ; token = cursor.after(token)) {
            int type = cursor.type(token);
            if (type == END || type == SEMICOLON || isClosing(type)) {
                return open;
            }
            if (type == GREATER && isTag(cursor.type(token + 1))) {
                return token + 1;
            }
        }
    }

    /** Passes {@code requires A<T> && (B<T>)}. */
    private void constraint() {
        do {
            cursor.advance();
            int token = cursor.position();
            if (cursor.accept(REQUIRES)) {
                cursor.moveTo(cursor.after(cursor.afterParentheses(token + 1)));
            } else {
                cursor.moveTo(cursor.type() == OPEN_PAREN ? cursor.after(token) : parser.names.after(token));
            }
        } while (cursor.type() == AND || cursor.type() == OTHER_SYMBOL);
    }
}
