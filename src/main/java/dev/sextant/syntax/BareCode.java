package dev.sextant.syntax;

import dev.sextant.model.Region;

/**
 * Spares a grammar what a lexer has already read: comments and indentation go, and each string becomes one character. A
 * quote that is never closed goes too, since a grammar would take all up to the next one for a string.
 */
final class BareCode {
    private final byte[] text;
    private final Rewrite bare;

    /** What was added last. */
    private byte last = '\n';

    private BareCode(byte[] text) {
        this.text = text;
        this.bare = new Rewrite(text.length / 2);
    }

    static Rewrite of(byte[] text, Spans spans) {
        BareCode code = new BareCode(text);
        int at = 0;
        for (int span = 0; span < spans.size(); span++) {
            code.copy(at, spans.start(span));
            at = spans.end(span);
            if (spans.region(span) == Region.STRING) {
                code.character(spans.start(span), at);
            } else {
                code.add((byte) ' ', spans.start(span));
            }
        }
        code.copy(at, text.length);
        return code.bare;
    }

    private void copy(int from, int to) {
        for (int at = from; at < to; at++) {
            add(text[at] == '"' || text[at] == '\'' ? (byte) ' ' : text[at], at);
        }
    }

    private void character(int start, int end) {
        add((byte) '\'', start);
        add((byte) 'c', start);
        add((byte) '\'', end - 1);
    }

    private void add(byte c, int origin) {
        if (c == '\n' ? last != '\n' : !isBlank(c) || !isBlank(last)) {
            bare.add(c, origin);
            last = c;
        }
    }

    private static boolean isBlank(byte c) {
        return c == ' ' || c == '\n' || c == '\t' || c == '\r';
    }
}
