package dev.sextant.syntax;

import static dev.sextant.syntax.CToken.*;

import dev.sextant.syntax.CNames.Spelling;
import dev.sextant.syntax.CParentheses.Content;

/**
 * Looks ahead over the specifiers and one declarator of a declaration, and picks the name that it declares.
 *
 * <p>Any word may be a macro, so the grammar alone cannot say which is the name. Each word after the type makes a
 * {@link Claim}, by its spelling and the parentheses after it, and the strongest wins. One instance serves a whole file;
 * its answers last until the next {@link #read}.
 */
final class CDeclarator {
    /** What stands before the tokens to be read. */
    enum Before {
        NOTHING,
        TYPE,
        /** The braces of a struct, union or enum. */
        BODY
    }

    /** From the weakest to the strongest. */
    private enum Claim {
        NONE,
        /** {@code MACRO(x)}, which is a name only if a body follows. */
        MACRO_CALL,
        /** {@code int __f(x)} or {@code Stream OS(x)} */
        ODD_CALL,
        RESERVED_WORD,
        CAPITAL_WORD,
        PLAIN_WORD,
        /** {@code T x(1)} */
        PLAIN_WITH_VALUES,
        /** {@code T f(x)} */
        PLAIN_WITH_NAMES,
        /** {@code T F(int x)} */
        ODD_WITH_PARAMETERS,
        PLAIN_WITH_PARAMETERS,
        /** The grammar leaves no doubt, as before an array's brackets. */
        CERTAIN;

        boolean isAtLeast(Claim other) {
            return compareTo(other) >= 0;
        }
    }

    private static final int ABSENT = -1;

    private final boolean cpp;
    private final CCursor cursor;
    private final CNames names;
    private final CParentheses parentheses;
    private final COutlineBuilder outline;

    private Claim claim = Claim.NONE;
    private int first;
    private int simpleFirst;
    private int simpleLast;
    private int parameters;
    private Content content = Content.PARAMETERS;
    private boolean oldStyle;
    private boolean nameIsMade;
    private int end;
    private long keywords;

    private int from;
    private Before before = Before.NOTHING;
    private boolean sawWord;
    private boolean afterMacroCall;
    private boolean stopped;
    /** The parentheses that are open around the name, as in {@code (*name)}, and the outermost of them. */
    private int nesting;

    private int outermost;
    private boolean pointerInside;
    private boolean pointsToFunction;

    CDeclarator(boolean cpp, CCursor cursor, CNames names, CParentheses parentheses, COutlineBuilder outline) {
        this.cpp = cpp;
        this.cursor = cursor;
        this.names = names;
        this.parentheses = parentheses;
        this.outline = outline;
    }

    /** Reads from the cursor's position, which it leaves alone. It stops at a {@code struct} or the like. */
    void read(Before precededBy) {
        from = cursor.position();
        before = precededBy;
        keywords = 0;
        nesting = 0;
        sawWord = afterMacroCall = stopped = oldStyle = false;
        forget();
        end = from;
        while (!stopped) {
            end = step(end);
        }
        if (nesting > 0) {
            forget();
            end = cursor.after(outermost);
        } else if (claim == Claim.MACRO_CALL && !oldStyle && cursor.type(end) != OPEN_BRACE) {
            forget();
        }
    }

    boolean hasName() {
        return claim != Claim.NONE;
    }

    /** The first token of the name with its qualifier. */
    int first() {
        return first;
    }

    int simpleFirst() {
        return simpleFirst;
    }

    int simpleLast() {
        return simpleLast;
    }

    /** Whether parentheses follow the name, even if it is a pointer's. */
    boolean hasParentheses() {
        return parameters != ABSENT;
    }

    /** The token that opens them. */
    int parentheses() {
        return parameters;
    }

    Content content() {
        return content;
    }

    boolean pointsToFunction() {
        return pointsToFunction;
    }

    /** Whether its name is that of a macro, as in {@code TEST(x)} before a body, so that the function's real name is unknown. */
    boolean isMacroCall() {
        return (nameIsMade || (claim == Claim.MACRO_CALL && !oldStyle)) && names.spelling(first) == Spelling.CAPITALS;
    }

    boolean isOldStyle() {
        return oldStyle;
    }

    /** The first token that is not a part of it. */
    int end() {
        return end;
    }

    /** The specifiers that it passed, with the bit {@code 1L << type} for each. */
    long keywords() {
        return keywords;
    }

    private int step(int token) {
        int type = cursor.type(token);
        return switch (type) {
            case NAME, SCOPE, TILDE, OPERATOR -> word(token);
            case TYPE, TYPE_OF, STATIC, EXTERN, TYPEDEF, FRIEND, VIRTUAL, CONCEPT -> specifier(token, type);
            case STRUCT, UNION, CLASS, ENUM -> {
                if (!isSettled()) {
                    forget();
                }
                yield stop(token);
            }
            case QUALIFIER, ELLIPSIS -> token + 1;
            case ATTRIBUTE, THROW, ASM -> cursor.afterParentheses(token + 1);
            case STRING -> token > from && cursor.type(token - 1) == EXTERN ? token + 1 : stop(token);
            case STAR, AMPERSAND, AND, CARET -> pointer(token, type);
            case OPEN_PAREN -> open(token);
            case CLOSE_PAREN -> nesting > 0 ? close(token) : stop(token);
            case OPEN_BRACKET -> brackets(token);
            case ARROW, REQUIRES -> hasParentheses() ? stop(afterTrailer(token)) : stop(token);
            default -> stop(token);
        };
    }

    private int specifier(int token, int type) {
        boolean isType = type == TYPE || type == TYPE_OF || type == CONCEPT;
        // Either way, what came before was a whole declaration or a macro that needs no semicolon.
        if (isSettled() || (!isType && sawWord && cursor.startsLine(token))) {
            if (!isSettled()) {
                forget();
            }
            return stop(token);
        }
        forget();
        keywords |= 1L << type;
        if (isType) {
            before = Before.TYPE;
            afterMacroCall = false;
        }
        return type == TYPE_OF ? cursor.afterParentheses(token + 1) : token + 1;
    }

    private int pointer(int token, int type) {
        if (isSettled()) {
            return type == AMPERSAND || type == AND ? token + 1 : stop(token);
        }
        forget();
        before = Before.TYPE;
        afterMacroCall = false;
        pointerInside = true;
        return token + 1;
    }

    private int word(int token) {
        if (hasParentheses() && cursor.startsAlternative(token, cursor.start(first))) {
            return stop(token);
        }
        int next = names.after(token);
        int last = names.simpleLast();
        int simple = names.simpleFirst();
        if (next == token) {
            return stop(token);
        }
        if (cursor.type(next - 1) == SCOPE) {
            return next;
        }
        while (parentheses.isAttributeList(next)) {
            next = cursor.after(next);
        }
        sawWord = true;
        boolean typed = before != Before.NOTHING;
        boolean special = cursor.type(simple) != NAME;
        Spelling spelling = special || simple != token ? Spelling.PLAIN : names.spelling(token);
        if (cursor.type(next) != OPEN_PAREN || (!special && parentheses.enclosesDeclarator(next, typed))) {
            if (typed) {
                offer(wordClaim(token, next, spelling), token, simple, last, ABSENT);
            } else {
                before = Before.TYPE;
            }
            return next;
        }
        boolean followsName = hasName() && !hasParentheses() && claim != Claim.CERTAIN;
        if (followsName && spelling != Spelling.PLAIN && parentheses.wrapsParameters(next)) {
            claim = Claim.PLAIN_WITH_PARAMETERS;
            takeParameters(next + 1);
            return cursor.after(next);
        }
        Content inside = parentheses.content(next);
        boolean needsNoType = special || (!typed && simple != token) || outline.namesEnclosingClass(token);
        Claim made = needsNoType ? Claim.CERTAIN : typed ? callClaim(spelling, inside) : Claim.MACRO_CALL;
        int following = cursor.after(next);
        if (offer(made, token, simple, last, next)) {
            content = inside;
            oldStyle = inside == Content.NAMES && nesting == 0 && parentheses.startsOldStyleDefinition(next);
        }
        if (!typed) {
            before = Before.TYPE;
            afterMacroCall = true;
        }
        return oldStyle || (made == Claim.MACRO_CALL && token == from && endsMacroCall(following))
                ? stop(following)
                : following;
    }

    /** Whether a macro's call that starts a declaration is all of it, not the type of what is on the next line. */
    private boolean endsMacroCall(int following) {
        if (!cursor.startsLine(following) || isPointer(cursor.type(following))) {
            return false;
        }
        return cursor.type(following) != NAME
                || cursor.type(following + 1) != OPEN_PAREN
                || names.spelling(following) == Spelling.CAPITALS
                || (names.spelling(following) == Spelling.PLAIN
                        && parentheses.content(following + 1) != Content.PARAMETERS);
    }

    private Claim wordClaim(int token, int next, Spelling spelling) {
        if (cursor.type(next) == OPEN_BRACKET && !isSettled()) {
            return Claim.CERTAIN;
        }
        if (spelling == Spelling.PLAIN) {
            return Claim.PLAIN_WORD;
        }
        if (before == Before.BODY && names.isLayoutAttribute(token)) {
            return Claim.NONE;
        }
        if (spelling == Spelling.CAPITALS) {
            return Claim.CAPITAL_WORD;
        }
        return afterMacroCall && names.startsWithTwoUnderscores(token) ? Claim.NONE : Claim.RESERVED_WORD;
    }

    private Claim callClaim(Spelling spelling, Content inside) {
        if (spelling == Spelling.PLAIN) {
            return switch (inside) {
                case PARAMETERS -> Claim.PLAIN_WITH_PARAMETERS;
                case NAMES -> Claim.PLAIN_WITH_NAMES;
                case VALUES -> Claim.PLAIN_WITH_VALUES;
            };
        }
        if (inside == Content.PARAMETERS) {
            return Claim.ODD_WITH_PARAMETERS;
        }
        boolean mayBeName = cpp || (inside == Content.NAMES && (spelling == Spelling.RESERVED || passed(TYPE)));
        return mayBeName && before == Before.TYPE && !afterMacroCall ? Claim.ODD_CALL : Claim.MACRO_CALL;
    }

    /** Of two equal claims the first wins, except among bare words, where the first is more likely a part of the type. */
    private boolean yieldsTo(int later) {
        return claim == Claim.PLAIN_WORD
                || claim == Claim.CAPITAL_WORD
                || (claim == Claim.RESERVED_WORD
                        && passed(TYPEDEF)
                        && !names.suggestsType(first)
                        && !names.isLayoutAttribute(later));
    }

    private boolean passed(int keyword) {
        return (keywords & (1L << keyword)) != 0;
    }

    private boolean offer(Claim made, int token, int simple, int last, int open) {
        boolean wins = made == claim ? yieldsTo(token) : made.isAtLeast(claim);
        if (wins) {
            claim = made;
            nameIsMade = false;
            first = token;
            simpleFirst = simple;
            simpleLast = last;
            parameters = open;
        }
        return wins;
    }

    private int open(int token) {
        if (cursor.closer(token) < 0) {
            return stop(token);
        }
        if (hasParentheses()) {
            // A macro made the name, as in `int PREFIXED(read)(int fd)`.
            if (cursor.after(parameters) == token
                    && !claim.isAtLeast(Claim.ODD_WITH_PARAMETERS)
                    && !parentheses.enclosesDeclarator(token, true)) {
                claim = Claim.ODD_WITH_PARAMETERS;
                nameIsMade = true;
                takeParameters(token);
                return cursor.after(token);
            }
            if (isSettled()) {
                return cursor.after(token);
            }
        }
        if (claim == Claim.CERTAIN) {
            return cursor.after(token);
        }
        forget();
        outermost = nesting++ == 0 ? token : outermost;
        before = Before.TYPE;
        pointerInside = afterMacroCall = false;
        return token + 1;
    }

    private int close(int token) {
        nesting--;
        if (hasName()) {
            claim = Claim.CERTAIN;
        }
        if (cursor.type(token + 1) != OPEN_PAREN) {
            return token + 1;
        }
        if (hasName() && !hasParentheses()) {
            takeParameters(token + 1);
            pointsToFunction = pointerInside;
        }
        return cursor.after(token + 1);
    }

    private void takeParameters(int open) {
        parameters = open;
        content = Content.PARAMETERS;
    }

    private int brackets(int token) {
        // After `auto` they hold a structured binding.
        boolean passes = hasName() || nesting > 0 || sawWord || parentheses.isAttributeList(token);
        return passes ? cursor.after(token) : stop(token);
    }

    /** The token after a trailing return type or a constraint. */
    private int afterTrailer(int keyword) {
        int token = keyword + 1;
        for (int type = cursor.type(token); ; type = cursor.type(token)) {
            if (type == END || type == OPEN_BRACE || (type >= CLOSE_PAREN && type <= COLON) || type == ASSIGN) {
                return token;
            }
            token = startsRequirements(token)
                    ? cursor.after(cursor.afterParentheses(token + 1))
                    : names.afterTemplateArguments(cursor.after(token));
        }
    }

    /** Whether it starts {@code requires (T a) { a + a; }}, whose braces are no function's body. */
    private boolean startsRequirements(int token) {
        int previous = cursor.type(token - 1);
        return cursor.type(token) == REQUIRES && (previous == REQUIRES || previous == AND || previous == OTHER_SYMBOL);
    }

    /** Whether it has a function's name, so that a further type must belong to the next declaration. */
    private boolean isSettled() {
        return hasParentheses() && claim.isAtLeast(Claim.PLAIN_WITH_NAMES);
    }

    private void forget() {
        claim = Claim.NONE;
        parameters = ABSENT;
        pointsToFunction = false;
    }

    private int stop(int token) {
        stopped = true;
        return token;
    }
}
