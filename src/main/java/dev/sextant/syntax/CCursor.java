package dev.sextant.syntax;

import static dev.sextant.syntax.CToken.*;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;

/**
 * A position among a file's tokens of code, which are numbered from 0. Only those near the position are kept, so memory
 * does not grow with the file; a token too far ahead reads as {@link CToken#END}.
 */
final class CCursor {
    private static final int LOOKAHEAD = 4096;
    private static final int BATCH = 128;
    /** Real code needs about one step a token. The budget keeps time linear where every guess looks far and fails. */
    private static final int STEPS_A_TOKEN = 32;

    private static final int FREE_STEPS = 100_000;

    private static final int LONGEST_LINE_SEARCHED = 256;
    private static final int UNMATCHED = -1;

    private final byte[] text;
    private final CLexer lexer;
    private final CPreprocessor code;
    /** The tokens are in a ring, which grows only if the parser looks far ahead. */
    private int mask = 4 * BATCH - 1;

    private byte[] types = new byte[mask + 1];
    private int[] starts = new int[mask + 1];
    private int[] ends = new int[mask + 1];
    /** For an opening bracket: its closer, or UNMATCHED, or while it is open, -3 less the one around it. */
    private int[] links = new int[mask + 1];

    private int position;
    private int filled;
    private int oldestBeforeGrowth;
    private boolean exhausted;
    private int innermostOpen = -1;
    private long steps;

    CCursor(byte[] text, CLexer lexer, CPreprocessor code) {
        this.text = text;
        this.lexer = lexer;
        this.code = code;

        fillPast(0);
    }

    int position() {
        return position;
    }

    int type() {
        return types[position & mask];
    }

    int type(int token) {
        return token < filled || fillPast(token) ? types[token & mask] : END;
    }

    /** The type of the token that is so many after the position. */
    int peek(int distance) {
        return type(position + distance);
    }

    int previousType() {
        return position == 0 ? END : types[(position - 1) & mask];
    }

    /** The offset of a token whose type has been read. */
    int start(int token) {
        return starts[Math.min(token, filled - 1) & mask];
    }

    int end(int token) {
        return ends[Math.min(token, filled - 1) & mask];
    }

    int offset() {
        return starts[position & mask];
    }

    /** The end of the last token that was passed. */
    int passedOffset() {
        return position == 0 ? 0 : ends[(position - 1) & mask];
    }

    void advance() {
        moveTo(position + 1);
    }

    /** Passes the token at the position if it has that type. */
    boolean accept(int type) {
        boolean matches = type() == type;
        if (matches) {
            advance();
        }
        return matches;
    }

    /** Moves forward, at most to the end of the file. */
    void moveTo(int token) {
        position = Math.max(position, token);
        if (position >= filled && !fillPast(position)) {
            position = filled - 1;
        }
    }

    /** The bracket that closes an opening one, or a negative number if none does within reach. */
    int closer(int opening) {
        while (links[opening & mask] < UNMATCHED) {
            if (!fillPast(filled)) {
                return UNMATCHED;
            }
        }
        return links[opening & mask];
    }

    /** One step of looking ahead: the next token, or the one after the brackets that this one opens. */
    int after(int token) {
        if (++steps > FREE_STEPS + (long) STEPS_A_TOKEN * position) {
            return position + LOOKAHEAD;
        }
        return (isOpening(type(token)) ? Math.max(token, closer(token)) : token) + 1;
    }

    /** How often {@link #after} was called: the work of looking ahead. */
    long steps() {
        return steps;
    }

    /** The token itself, unless it opens parentheses: then the one after those. */
    int afterParentheses(int token) {
        return type(token) == OPEN_PAREN ? after(token) : token;
    }

    boolean startsLine(int token) {
        if (token == 0 || type(token) == END) {
            return true;
        }
        for (int at = end(token - 1); at < start(token); at++) {
            if (text[at] == '\n') {
                return true;
            }
        }
        return false;
    }

    /** Whether the token starts a branch of an {@code #if} that is an alternative to the one at an earlier offset. */
    boolean startsAlternative(int token, int earlier) {
        return type(token) != END && code.leavesBranch(earlier, end(token - 1), start(token));
    }

    boolean isInFirstColumn(int token) {
        return type(token) == END || start(token) == 0 || text[start(token) - 1] == '\n';
    }

    boolean isOnIndentedLine(int offset) {
        int at = offset;
        while (at > 0 && text[at - 1] != '\n' && offset - at < LONGEST_LINE_SEARCHED) {
            at--;
        }
        return text[at] == ' ' || text[at] == '\t';
    }

    String spelling(int token) {
        return new String(text, start(token), end(token) - start(token), UTF_8);
    }

    /** Whether the token is that identifier, which must be ASCII. */
    boolean spells(int token, String name) {
        return type(token) == NAME
                && end(token) - start(token) == name.length()
                && spelling(token).equals(name);
    }

    /** Whether the token is the same as that stretch of the text. */
    boolean repeats(int token, int start, int end) {
        return Arrays.equals(text, start(token), end(token), text, start, end);
    }

    private boolean fillPast(int token) {
        int limit = position + LOOKAHEAD;
        if (token >= limit) {
            return false;
        }
        int goal = Math.min(token + BATCH, limit);
        while (goal - position > mask / 2 + 1 && !exhausted) {
            grow();
        }
        for (; filled < goal && !exhausted; filled++) {
            int type = code.next();
            int slot = filled & mask;
            types[slot] = (byte) type;
            starts[slot] = lexer.start();
            ends[slot] = lexer.end();
            if (isOpening(type)) {
                links[slot] = -3 - innermostOpen;
                innermostOpen = filled;
            } else if (isClosing(type)) {
                match(type - CLOSE_PAREN + OPEN_PAREN);
            }
            exhausted = type == END;
        }
        return token < filled;
    }

    /** Both halves of the new ring are the old one, so each token is in its slot whichever half that is in. */
    private void grow() {
        oldestBeforeGrowth = Math.max(oldestBeforeGrowth, filled - mask);
        int size = mask + 1;
        types = Arrays.copyOf(types, 2 * size);
        starts = Arrays.copyOf(starts, 2 * size);
        ends = Arrays.copyOf(ends, 2 * size);
        links = Arrays.copyOf(links, 2 * size);
        for (Object ring : List.of(types, starts, ends, links)) {
            System.arraycopy(ring, 0, ring, size, size);
        }
        mask = 2 * size - 1;
    }

    /** A brace closes any parentheses left open within it; a stray parenthesis closes nothing. */
    private void match(int openingType) {
        while (innermostOpen >= oldestBeforeGrowth && innermostOpen >= filled - mask) {
            int slot = innermostOpen & mask;
            boolean matches = types[slot] == openingType;
            if (!matches && openingType != OPEN_BRACE) {
                return;
            }
            innermostOpen = -3 - links[slot];
            links[slot] = matches ? filled : UNMATCHED;
            if (matches) {
                return;
            }
        }
    }
}
