package dev.sextant.query;

import dev.sextant.query.Token.Atom;
import dev.sextant.query.Token.Form;
import dev.sextant.query.Token.Operator;
import dev.sextant.query.Token.Symbol;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a query into tokens. Whatever is not well-formed syntax is plain text, so this never fails, and the parentheses
 * that it gives are balanced.
 */
final class QueryLexer {
    private static final int LONGEST_PREFIX = 16;

    private final String typed;

    /** The parentheses that are not text. Like spaces, they end a word. */
    private final BitSet grouping;

    private QueryLexer(String typed, BitSet grouping) {
        this.typed = typed;
        this.grouping = grouping;
    }

    /** Cuts twice: supposing that every parenthesis at a word's edge groups, then knowing which of them do. */
    static List<Token> tokens(String typed) {
        List<Token> supposed = new QueryLexer(typed, parenthesesAtWordEdges(typed)).tokens();
        BitSet grouping = aroundOperators(typed, supposed);
        List<Token> tokens = new QueryLexer(typed, grouping).tokens();
        // A quote can swallow a parenthesis on the second reading that it did not on the first.
        return isBalanced(tokens) ? tokens : new QueryLexer(typed, new BitSet()).tokens();
    }

    static boolean isSpace(char character) {
        return Character.isWhitespace(character);
    }

    private static BitSet parenthesesAtWordEdges(String typed) {
        BitSet edges = new BitSet();
        for (int at = 0; at < typed.length(); at++) {
            boolean leads = at == 0 || isSpace(typed.charAt(at - 1)) || edges.get(at - 1);
            edges.set(at, leads && typed.charAt(at) == '(');
        }
        for (int at = typed.length() - 1; at >= 0; at--) {
            boolean trails = at == typed.length() - 1 || isSpace(typed.charAt(at + 1)) || edges.get(at + 1);
            if (trails && typed.charAt(at) == ')') {
                edges.set(at);
            }
        }
        return edges;
    }

    /** Pairs all parentheses outside quotes and regexes, and keeps the pairs at word edges that enclose an operator. */
    private static BitSet aroundOperators(String typed, List<Token> tokens) {
        record Open(int position, boolean atEdge) {}
        BitSet grouping = new BitSet();
        Deque<Open> unclosed = new ArrayDeque<>();
        int lastOperator = -1;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (hasOperands(
                    i == 0 ? null : tokens.get(i - 1), token, i + 1 == tokens.size() ? null : tokens.get(i + 1))) {
                lastOperator = token.start();
            }
            boolean shielded = token instanceof Atom atom && atom.form() != Form.BARE;
            for (int at = token.start(); at < token.end() && !shielded; at++) {
                if (typed.charAt(at) == '(') {
                    unclosed.push(new Open(at, token instanceof Operator));
                } else if (typed.charAt(at) == ')' && !unclosed.isEmpty()) {
                    Open open = unclosed.pop();
                    if (open.atEdge() && token instanceof Operator && lastOperator > open.position()) {
                        grouping.set(open.position());
                        grouping.set(at);
                    }
                }
            }
        }
        return grouping;
    }

    /** Whether the token is OR, AND or NOT, with something to work on. Otherwise it is a word like any other. */
    static boolean hasOperands(@Nullable Token previous, Token token, @Nullable Token next) {
        if (next == null || is(next, Symbol.CLOSE)) {
            return false;
        }
        boolean followsOperand = previous instanceof Atom || is(previous, Symbol.CLOSE);
        return is(token, Symbol.NOT) || (followsOperand && (is(token, Symbol.OR) || is(token, Symbol.AND)));
    }

    static boolean is(@Nullable Token token, Symbol symbol) {
        return token instanceof Operator operator && operator.symbol() == symbol;
    }

    private static boolean isBalanced(List<Token> tokens) {
        int depth = 0;
        for (int i = 0; i < tokens.size() && depth >= 0; i++) {
            depth += is(tokens.get(i), Symbol.OPEN) ? 1 : is(tokens.get(i), Symbol.CLOSE) ? -1 : 0;
        }
        return depth == 0;
    }

    private List<Token> tokens() {
        List<Token> tokens = new ArrayList<>();
        for (int at = 0; at < typed.length(); ) {
            if (isSpace(typed.charAt(at))) {
                at++;
            } else {
                tokens.add(tokenAt(at));
                at = tokens.getLast().end();
            }
        }
        return tokens;
    }

    private boolean endsWord(int at) {
        return at == typed.length() || isSpace(typed.charAt(at)) || grouping.get(at);
    }

    private int wordEnd(int start) {
        int end = start;
        while (!endsWord(end)) {
            end++;
        }
        return end;
    }

    private Token tokenAt(int start) {
        if (grouping.get(start)) {
            return new Operator(typed.charAt(start) == '(' ? Symbol.OPEN : Symbol.CLOSE, start, start + 1);
        }
        int end = wordEnd(start);
        String word = typed.substring(start, end);
        if (word.equals("OR") || word.equals("AND") || word.equals("NOT")) {
            return new Operator(Symbol.valueOf(word), start, end);
        }
        boolean negated = word.startsWith("-");
        int colon = word.indexOf(':');
        boolean hasValue =
                colon > 0 && colon < LONGEST_PREFIX && colon + 1 < word.length() && word.charAt(colon + 1) != ':';
        Field field = hasValue ? Field.named(word.substring(negated ? 1 : 0, colon)) : null;
        if (field == null || (negated && field == Field.CASE)) {
            return atom(Field.TEXT, false, start, start);
        }
        Atom atom = atom(field, negated, start, start + colon + 1);
        return field == Field.ROLE && atom.value().equals("unreferenced")
                ? new Atom(Field.USE, negated, atom.form(), atom.value(), start, atom.end())
                : atom;
    }

    private Atom atom(Field field, boolean negated, int start, int valueStart) {
        char first = typed.charAt(valueStart);
        int close = first == '"' ? closing(valueStart, false) : first == '/' ? closingSlash(valueStart) : -1;
        if (close <= valueStart + 1 || !endsWord(close + 1)) {
            int end = wordEnd(valueStart);
            return new Atom(field, negated, Form.BARE, typed.substring(valueStart, end), start, end);
        }
        String inside = typed.substring(valueStart + 1, close);
        return first == '"'
                ? new Atom(field, negated, Form.QUOTED, unescaped(inside), start, close + 1)
                : new Atom(field, negated, Form.REGEX, inside, start, close + 1);
    }

    private int closingSlash(int open) {
        if (open + 1 == typed.length() || isSpace(typed.charAt(open + 1)) || typed.charAt(open + 1) == '*') {
            return -1;
        }
        int first = closing(open, false);
        return first < 0 || endsWord(first + 1) ? first : closing(open, true); // as in /[^/]+/
    }

    /** The next unescaped twin of the character at {@code open}, or -1. */
    private int closing(int open, boolean skipClasses) {
        boolean inClass = false;
        for (int at = open + 1; at < typed.length(); at += typed.charAt(at) == '\\' ? 2 : 1) {
            char character = typed.charAt(at);
            if (character == typed.charAt(open) && !inClass) {
                return at;
            }
            inClass = skipClasses && (character == '[' || (inClass && character != ']'));
        }
        return -1;
    }

    /** A backslash before anything but a quote or a backslash is itself, so that a pasted {@code "\n"} is found. */
    private static String unescaped(String quoted) {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < quoted.length(); ) {
            int length = quoted.startsWith("\\\"", at) || quoted.startsWith("\\\\", at) ? 2 : 1;
            text.append(quoted.charAt(at + length - 1));
            at += length;
        }
        return text.toString();
    }
}
