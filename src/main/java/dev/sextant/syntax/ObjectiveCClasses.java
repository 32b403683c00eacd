package dev.sextant.syntax;

import static dev.sextant.syntax.CToken.*;

import dev.sextant.model.Kind;

/** Parses the classes, categories and protocols of Objective-C. A method is named by the first word of its selector. */
final class ObjectiveCClasses {
    private final CParser parser;
    private final CCursor cursor;
    private final COutlineBuilder outline;

    ObjectiveCClasses(CParser parser) {
        this.parser = parser;
        this.cursor = parser.cursor;
        this.outline = parser.outline;
    }

    /** Parses from an {@code @} outside any function. */
    void directive() {
        int start = cursor.offset();
        cursor.advance();
        if (!isWord(cursor.type())) {
            return;
        }
        String keyword = cursor.spelling(cursor.position());
        cursor.advance();
        switch (keyword) {
            case "interface" -> type(start, Kind.CLASS, Definitions.DECLARATION);
            case "implementation" -> type(start, Kind.CLASS, 0);
            case "protocol" -> type(start, Kind.INTERFACE, 0);
            case "property" -> {
                cursor.moveTo(cursor.afterParentheses(cursor.position()));
                if (parser.descend()) {
                    parser.declarations.declaration(CPlace.CLASS, start);
                    parser.ascend();
                }
            }
            case "class", "synthesize", "dynamic", "import" -> parser.expressions.expression();
            default -> {}
        }
    }

    private void type(int start, Kind kind, int flags) {
        int name = cursor.position();
        if (cursor.type() != NAME || cursor.peek(1) == SEMICOLON || cursor.peek(1) == COMMA || !parser.descend()) {
            return;
        }
        int row = outline.define(name, start, kind, flags);
        COutlineBuilder.Owner outer = outline.enterType(outline.container(), name);
        cursor.moveTo(cursor.afterParentheses(parser.names.afterTemplateArguments(name + 1)));
        if (cursor.accept(COLON)) {
            cursor.moveTo(parser.names.after(cursor.position()));
        }
        cursor.moveTo(parser.names.afterTemplateArguments(cursor.position()));
        if (cursor.type() == OPEN_BRACE) {
            parser.scopes.body(CPlace.CLASS);
        }
        while (cursor.type() != END && !acceptEnd()) {
            if (cursor.type() == SIGN) {
                method();
            } else {
                parser.scopes.item(CPlace.FILE);
            }
        }
        outline.leave(outer);
        outline.finish(row);
        parser.ascend();
    }

    private boolean acceptEnd() {
        int word = cursor.position() + 1;
        boolean ends = cursor.type() == AT && cursor.spells(word, "end");
        if (ends) {
            cursor.moveTo(word + 1);
        }
        return ends;
    }

    private void method() {
        int start = cursor.offset();
        cursor.moveTo(cursor.afterParentheses(cursor.position() + 1));
        if (!isWord(cursor.type())) {
            return;
        }
        int end = cursor.position();
        while (isWord(cursor.type(end))
                || cursor.type(end) == COLON
                || cursor.type(end) == OPEN_PAREN
                || cursor.type(end) == COMMA
                || cursor.type(end) == ELLIPSIS) {
            end = cursor.after(end);
        }
        boolean hasBody = cursor.type(end) == OPEN_BRACE;
        int row = outline.define(
                cursor.position(), start, Kind.METHOD, hasBody ? Definitions.SCOPE : Definitions.DECLARATION);
        int scope = outline.openScope();
        for (int token = cursor.position(); token < end; token = cursor.after(token)) {
            int name = cursor.afterParentheses(token + 1);
            if (cursor.type(token) == COLON && cursor.type(name) == NAME) {
                outline.define(name, cursor.start(name), Kind.ARGUMENT, hasBody ? 0 : Definitions.DECLARATION);
            }
        }
        cursor.moveTo(end);
        if (hasBody) {
            parser.statements.functionBody();
        }
        outline.closeScope(scope);
        outline.finish(row);
    }
}
