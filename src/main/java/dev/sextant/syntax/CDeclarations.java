package dev.sextant.syntax;

import static dev.sextant.syntax.CToken.*;

import dev.sextant.model.Kind;
import dev.sextant.syntax.CDeclarator.Before;
import dev.sextant.syntax.CParentheses.Content;

/** Parses one declaration, with all its declarators, and decides the kind of each. */
final class CDeclarations {
    private final CParser parser;
    private final CCursor cursor;
    private final CDeclarator declarator;
    private final COutlineBuilder outline;

    CDeclarations(CParser parser) {
        this.parser = parser;
        this.cursor = parser.cursor;
        this.declarator = parser.declarator;
        this.outline = parser.outline;
    }

    /** Parses from the cursor to after the semicolon or the function's body, or as far as it makes sense. */
    void declaration(CPlace place, int start) {
        declarator.read(Before.NOTHING);
        long keywords = declarator.keywords();
        int firstRow = outline.size();
        boolean anonymous = false;
        while (!declarator.hasName() && isTag(cursor.type(declarator.end()))) {
            cursor.moveTo(declarator.end());
            CTypes.Form form = parser.types.specifier(start, !has(keywords, FRIEND));
            anonymous = form == CTypes.Form.ANONYMOUS_BODY;
            declarator.read(form == CTypes.Form.REFERENCE ? Before.TYPE : Before.BODY);
            keywords |= declarator.keywords();
        }
        if (anonymous && has(keywords, TYPEDEF) && declarator.hasName()) {
            outline.nameAnonymousType(firstRow, declarator.simpleLast());
        }
        while (declare(place, start, keywords) && cursor.accept(COMMA)) {
            declarator.read(Before.TYPE);
        }
    }

    /** Defines what the declarator has read and passes it. Says whether another may follow. */
    private boolean declare(CPlace place, int start, long keywords) {
        int end = declarator.end();
        int terminator = cursor.type(end);
        boolean function = isFunction(place, keywords);
        if (!declarator.hasName() || !(function || endsVariable(end, place))) {
            cursor.moveTo(end);
            return passUnnamed(place);
        }
        boolean hasBody = function && bodyFollows();
        boolean qualified = declarator.first() != declarator.simpleFirst();
        int container = qualified
                ? outline.qualified(parser.names.qualifier(declarator.first(), declarator.simpleFirst()))
                : outline.container();
        boolean inClass = qualified ? !outline.isNamespace(container) : place == CPlace.CLASS;
        Kind kind = function ? functionKind(inClass, keywords) : variableKind(place, inClass, keywords);
        int flags = has(keywords, STATIC) && place == CPlace.FILE ? Definitions.FILE_LOCAL : 0;
        flags |= hasBody ? Definitions.SCOPE : 0;
        // A macro that stands for the name is defined elsewhere, and a click on it should lead there.
        if (declarator.isMacroCall() || (!hasBody && onlyDeclares(function, keywords))) {
            flags |= Definitions.DECLARATION;
        }
        int row = has(keywords, FRIEND) && !hasBody
                ? Definitions.NONE
                : outline.define(declarator.simpleFirst(), declarator.simpleLast(), start, kind, flags, container);
        if (hasBody) {
            parser.functions.definition(container);
            outline.finish(row);
            return false;
        }
        if (declarator.hasParentheses()) {
            passParentheses(function || declarator.pointsToFunction() || kind == Kind.TYPEDEF);
        }
        cursor.moveTo(end);
        if (terminator == ASSIGN || terminator == OPEN_BRACE || terminator == COLON) {
            parser.expressions.initialiser();
        }
        boolean last = cursor.accept(SEMICOLON);
        outline.finish(row);
        return !last;
    }

    private boolean onlyDeclares(boolean function, long keywords) {
        int end = declarator.end();
        return function
                ? cursor.type(end) != ASSIGN || cursor.type(end + 1) != DEFAULT
                : has(keywords, EXTERN) && cursor.type(end) != ASSIGN;
    }

    /** Each branch of an {@code #if} may give its own head to the body after the {@code #endif}. */
    private boolean bodyFollows() {
        return switch (cursor.type(declarator.end())) {
            case OPEN_BRACE, COLON, TRY -> true;
            case SEMICOLON, COMMA, ASSIGN -> false;
            default ->
                declarator.isOldStyle() || cursor.startsAlternative(declarator.end(), cursor.start(declarator.first()));
        };
    }

    private boolean isFunction(CPlace place, long keywords) {
        if (!declarator.hasParentheses() || declarator.pointsToFunction() || has(keywords, TYPEDEF)) {
            return false;
        }
        int terminator = cursor.type(declarator.end());
        Content content = declarator.content();
        return switch (place) {
            case CLASS -> true;
            case OLD_PARAMETERS -> false;
            case BLOCK ->
                content == Content.PARAMETERS && (!parser.cpp || has(keywords, EXTERN) || terminator == OPEN_BRACE);
            case FILE ->
                !parser.cpp
                        || declarator.isOldStyle()
                        || (terminator != SEMICOLON && terminator != COMMA)
                        || content == Content.PARAMETERS
                        || (content == Content.NAMES
                                && (cursor.after(declarator.parentheses()) != declarator.end() || mayHoldTypes()));
        };
    }

    /** Tells {@code Logger log(Level);} from {@code Logger log(level);}, as far as spelling can. */
    private boolean mayHoldTypes() {
        parser.names.after(declarator.parentheses() + 1);
        return parser.names.suggestsType(parser.names.simpleLast());
    }

    private boolean endsVariable(int end, CPlace place) {
        return switch (cursor.type(end)) {
            case SEMICOLON, COMMA, ASSIGN -> true;
            case OPEN_BRACE -> parser.cpp;
            case COLON -> place == CPlace.BLOCK || (place == CPlace.CLASS && isWidth(end));
            case CLOSE_BRACE -> place == CPlace.CLASS;
            default -> false;
        };
    }

    /** Tells a bit-field's colon from that of a label such as {@code signals:}. */
    private boolean isWidth(int colon) {
        return cursor.type(colon + 1) == NUMBER || !cursor.startsLine(colon + 1) || cursor.type(colon + 2) == SEMICOLON;
    }

    private static Kind functionKind(boolean inClass, long keywords) {
        return inClass && !has(keywords, FRIEND) ? Kind.METHOD : Kind.FUNCTION;
    }

    private static Kind variableKind(CPlace place, boolean inClass, long keywords) {
        if (has(keywords, TYPEDEF)) {
            return Kind.TYPEDEF;
        }
        if (has(keywords, CONCEPT)) {
            return Kind.INTERFACE;
        }
        return switch (place) {
            case OLD_PARAMETERS -> Kind.ARGUMENT;
            case BLOCK -> has(keywords, EXTERN) ? Kind.VARIABLE : Kind.LOCAL;
            case FILE, CLASS -> inClass ? Kind.MEMBER : Kind.VARIABLE;
        };
    }

    private void passParentheses(boolean holdParameters) {
        cursor.moveTo(declarator.parentheses());
        if (holdParameters) {
            parser.functions.prototypeParameters();
        } else {
            parser.expressions.bracketed();
        }
    }

    /** Passes what follows a declarator that names nothing. Says whether another may follow. */
    private boolean passUnnamed(CPlace place) {
        int type = cursor.type();
        if (type == OPEN_BRACKET && parser.cpp) {
            structuredBinding(place == CPlace.BLOCK ? Kind.LOCAL : Kind.VARIABLE);
        }
        boolean isWidth = type == COLON && place == CPlace.CLASS && cursor.peek(1) == NUMBER;
        if (type == ASSIGN || type == OPEN_BRACKET || isWidth) {
            parser.expressions.initialiser();
        } else if (type == OPEN_PAREN) {
            parser.expressions.bracketed();
        }
        return !cursor.accept(SEMICOLON) && (type == ASSIGN || isWidth);
    }

    private void structuredBinding(Kind kind) {
        do {
            cursor.advance();
            if (cursor.type() == NAME) {
                outline.define(cursor.position(), cursor.offset(), kind, 0);
                cursor.advance();
            }
        } while (cursor.type() == COMMA);
        cursor.accept(CLOSE_BRACKET);
    }

    private static boolean has(long keywords, int keyword) {
        return (keywords & (1L << keyword)) != 0;
    }
}
