package dev.sextant.syntax;

import static dev.sextant.syntax.CToken.*;

import dev.sextant.model.Kind;
import dev.sextant.syntax.CDeclarator.Before;

/** Parses the parameters and bodies of functions and lambdas. */
final class CFunctions {
    private final CParser parser;
    private final CCursor cursor;
    private final CDeclarator declarator;
    private final COutlineBuilder outline;

    CFunctions(CParser parser) {
        this.parser = parser;
        this.cursor = parser.cursor;
        this.declarator = parser.declarator;
        this.outline = parser.outline;
    }

    /** Parses the function that the declarator has read, from its parameters to after its body. */
    void definition(int container) {
        int end = declarator.end();
        boolean oldStyle = declarator.isOldStyle();
        int head = cursor.start(declarator.first());
        cursor.moveTo(declarator.parentheses());
        COutlineBuilder.Owner outer = outline.enterBody(container);
        int scope = outline.openScope();
        if (oldStyle) {
            oldStyleParameters(end, head);
        } else {
            parameters(0);
            cursor.moveTo(end);
        }
        boolean tries = cursor.accept(TRY);
        if (cursor.type() == COLON) {
            memberInitialisers(head);
        }
        if (cursor.type() == OPEN_BRACE) {
            parser.statements.functionBody();
        }
        while (tries && cursor.type() == CATCH) {
            parser.statements.statement();
        }
        outline.closeScope(scope);
        outline.leave(outer);
    }

    /** A name in the parentheses is in scope until the declaration that gives its type hides it. */
    private void oldStyleParameters(int end, int head) {
        for (; cursor.position() < end && cursor.type() != END; cursor.advance()) {
            if (cursor.type() == NAME) {
                outline.define(cursor.position(), cursor.offset(), Kind.ARGUMENT, Definitions.DECLARATION);
            }
        }
        if (parser.descend()) {
            while (cursor.type() != OPEN_BRACE
                    && cursor.type() != END
                    && !cursor.startsAlternative(cursor.position(), head)) {
                parser.scopes.item(CPlace.OLD_PARAMETERS);
            }
            parser.ascend();
        }
    }

    private void memberInitialisers(int head) {
        while (cursor.accept(COLON)
                || cursor.accept(COMMA)
                || (cursor.type() == NAME && !cursor.startsAlternative(cursor.position(), head))) {
            int name = cursor.position();
            if (cursor.type() == NAME) {
                outline.noteInitialisedMember(name);
            }
            cursor.moveTo(cursor.type() == TYPE_OF ? cursor.afterParentheses(name + 1) : parser.names.after(name));
            if (cursor.position() > name && (cursor.type() == OPEN_PAREN || cursor.type() == OPEN_BRACE)) {
                parser.expressions.bracketed();
            }
            cursor.accept(ELLIPSIS);
        }
    }

    /** Parses parameters that no body follows. */
    void prototypeParameters() {
        int scope = outline.openScope();
        parameters(Definitions.DECLARATION);
        outline.closeScope(scope);
    }

    /** From an opening parenthesis to after its closing one. */
    void parameters(int flags) {
        int close = cursor.closer(cursor.position());
        if (!parser.descendIntoBrackets()) {
            return;
        }
        do {
            parameter(flags);
        } while (cursor.accept(COMMA));
        cursor.moveTo(close + 1);
        parser.ascend();
    }

    private void parameter(int flags) {
        int start = cursor.offset();
        cursor.accept(THIS);
        declarator.read(Before.NOTHING);
        if (isTag(cursor.type(declarator.end()))) {
            cursor.moveTo(declarator.end());
            parser.types.specifier(start, false);
            declarator.read(Before.TYPE);
        }
        int end = declarator.end();
        int row = Definitions.NONE;
        if (declarator.hasName() && declarator.first() == declarator.simpleLast()) {
            row = outline.define(declarator.first(), start, Kind.ARGUMENT, flags);
            if (declarator.hasParentheses()) {
                cursor.moveTo(declarator.parentheses());
                prototypeParameters();
            }
        }
        cursor.moveTo(end);
        parser.expressions.initialiser();
        outline.finish(row);
    }

    /** Parses a lambda if one starts at the bracket under the cursor, and says whether one did. */
    boolean lambda() {
        int captures = cursor.position();
        int body = lambdaBody(cursor.after(captures));
        if (body < 0 || !parser.descend()) {
            return false;
        }
        int scope = outline.openScope();
        int close = cursor.closer(captures);
        for (int token = captures + 1; token < close; token = cursor.after(token)) {
            if (cursor.type(token) == NAME && cursor.type(token + 1) == ASSIGN) {
                outline.define(token, cursor.start(token), Kind.LOCAL, 0);
            }
        }
        cursor.moveTo(Math.max(close, captures) + 1);
        if (cursor.type() == LESS) {
            parser.scopes.templateParameters();
        }
        if (cursor.type() == OPEN_PAREN) {
            parameters(0);
        }
        cursor.moveTo(body);
        if (cursor.type() == OPEN_BRACE) {
            parser.statements.block();
        }
        outline.closeScope(scope);
        parser.ascend();
        return true;
    }

    /** Parses {@code requires (T a) { a + a; }} if that is at the cursor, and says whether it was. */
    boolean requirements() {
        if (cursor.peek(1) != OPEN_PAREN) {
            return false;
        }
        int brace = cursor.after(cursor.position() + 1);
        if (cursor.type(brace) != OPEN_BRACE) {
            return false;
        }
        int end = cursor.after(brace);
        int scope = outline.openScope();
        cursor.advance();
        parameters(0);
        cursor.moveTo(end);
        outline.closeScope(scope);
        return true;
    }

    /** The brace that follows a lambda's captures, parameters and specifiers, or -1 if anything else does. */
    private int lambdaBody(int afterCaptures) {
        int token = parser.names.afterTemplateArguments(afterCaptures);
        for (int type = cursor.type(token); type != OPEN_BRACE; type = cursor.type(token)) {
            boolean belongs = isWord(type)
                    ? !startsStatement(type)
                    : type == OPEN_PAREN || type == OPEN_BRACKET || type == ARROW || type == SCOPE || isPointer(type);
            if (!belongs) {
                return -1;
            }
            token = parser.names.afterTemplateArguments(cursor.after(token));
        }
        return token;
    }
}
