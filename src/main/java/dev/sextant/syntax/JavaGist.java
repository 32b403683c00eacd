package dev.sextant.syntax;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/**
 * Cuts from Java's {@link BareCode} the arguments, initialisers and statements that cannot define a name, which are half
 * of its tokens and of no use to an outline. A definition needs a name after a type, an arrow, a label's colon or a block.
 */
final class JavaGist {
    /** The words that a name follows without being defined. */
    private static final List<byte[]> OPERATORS = Stream.of("new", "return", "throw", "import")
            .map(word -> word.getBytes(US_ASCII))
            .toList();

    /** Parentheses, an array's initialiser, or the current statement of a block. */
    private static final class Stretch {
        final boolean isBlock;

        /** Where it starts in the gist. */
        int start;

        boolean mayDefine;

        /** Whether it has what an enum's list of constants cannot. */
        boolean acts;

        Stretch(boolean isBlock, int start) {
            this.isBlock = isBlock;
            this.start = start;
        }
    }

    private final Rewrite code;
    private final byte[] text;
    private final Rewrite gist;
    private final Deque<Stretch> outer = new ArrayDeque<>();
    private Stretch current = new Stretch(true, 0);

    /** The last byte that is not blank. */
    private byte last = ';';

    private boolean afterType;
    private boolean afterLessThan;

    private JavaGist(Rewrite code) {
        this.code = code;
        this.text = code.text();
        this.gist = new Rewrite(text.length);
    }

    static Rewrite of(Rewrite code) {
        JavaGist reader = new JavaGist(code);
        for (int at = 0; at < reader.text.length; ) {
            at = reader.take(at);
        }
        return reader.gist;
    }

    /** Returns the end of the token. */
    private int take(int start) {
        int end = start;
        while (end < text.length && isInWord(text[end])) {
            end++;
        }
        if (end > start) {
            word(start, end);
        } else if (text[end++] > ' ') {
            sign(start);
        }
        gist.add(code, start, end);
        last = text[start] > ' ' || text[start] < 0 ? text[end - 1] : last;
        return end;
    }

    private static boolean isInWord(byte c) {
        return c < 0 || c == '$' || Identifiers.isAsciiPart(c);
    }

    private void word(int start, int end) {
        // After a parenthesis it may be the body of an `if`, which an `else` needs.
        current.mayDefine |= afterType || (last == ')' && current.isBlock);
        afterType = true;
        for (byte[] operator : OPERATORS) {
            if (operator.length == end - start && Arrays.equals(text, start, end, operator, 0, operator.length)) {
                afterType = false;
                current.acts = true;
            }
        }
    }

    private void sign(int at) {
        byte c = text[at];
        boolean startsStatement = current.isBlock && (last == ';' || last == '{' || last == '}');
        current.mayDefine |= startsStatement || (c == '>' && last == '-') || (c == ':' && current.isBlock);
        current.acts |= c == '.' || c == '=';
        afterType = c == ']' || (c == '>' && afterLessThan) || (c == '.' && last == '.');
        afterLessThan |= c == '<';
        switch (c) {
            case '(' -> open(false);
            case '{' -> open(last != '=' && last != ']' && (current.isBlock || (last != '{' && last != ',')));
            case ')', '}' -> close(at);
            case ';' -> endStatement();
            default -> {}
        }
    }

    private void open(boolean block) {
        outer.push(current);
        current = new Stretch(block, gist.size() + 1);
    }

    /** One name is left, which will do for an argument, a condition or a cast's type. */
    private void close(int at) {
        Stretch closed = current;
        if (outer.isEmpty()) {
            current.mayDefine = true;
            return;
        }
        current = outer.pop();
        if (closed.isBlock && current.isBlock) {
            startStatement();
        } else if (closed.isBlock || closed.mayDefine || isBeforeArrow(at)) {
            current.mayDefine = true;
        } else if (gist.size() > closed.start + 1) {
            gist.truncate(closed.start);
            gist.add('a', code.origin(at));
        }
    }

    private boolean isBeforeArrow(int at) {
        int next = at + 1;
        while (next < text.length && text[next] >= 0 && text[next] <= ' ') {
            next++;
        }
        return next + 1 < text.length && text[next] == '-' && text[next + 1] == '>';
    }

    private void endStatement() {
        if (!current.isBlock) {
            current.mayDefine = true;
            return;
        }
        if (current.acts && !current.mayDefine) {
            gist.truncate(current.start);
        }
        startStatement();
    }

    /** After the sign that is about to be added. */
    private void startStatement() {
        current.start = gist.size() + 1;
        current.mayDefine = false;
        current.acts = false;
        afterLessThan = false;
    }
}
