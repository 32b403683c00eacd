package dev.sextant.store.lucene;

import org.apache.lucene.util.BytesRef;

/**
 * Trigrams over an alphabet of 64 symbols. Each byte of folded text maps to one, letters of both cases alike, so a
 * trigram is an 18-bit number and the tables that index by it stay in the processor's cache. Rare punctuation and the
 * bytes beyond ASCII share symbols, which only lets through a few more candidates.
 *
 * <p>A line break may only be a trigram's last symbol, and the text counts as ending in one. So any two bytes of a line
 * are the start of some trigram.
 */
final class Grams {
    static final int BITS = 6;
    static final int COUNT = 1 << (3 * BITS);
    static final int LINE_BREAK = (1 << BITS) - 1;

    private static final String OWN_SYMBOLS = "abcdefghijklmnopqrstuvwxyz0123456789_ \t(),;.*-=>/{}[]&\"#:<+!|'%";
    private static final byte[] SYMBOLS = new byte[256];

    static {
        for (int b = 0; b < SYMBOLS.length; b++) {
            int own = b < 0x80 ? OWN_SYMBOLS.indexOf(Character.toLowerCase(b)) : -1;
            SYMBOLS[b] = (byte) (own >= 0 ? own : b % LINE_BREAK);
        }
        SYMBOLS['\n'] = LINE_BREAK;
    }

    private final byte[] seen = new byte[COUNT];
    private final int[] distinct = new int[COUNT + 1];

    /** The trigram that a further byte turns this one into. */
    static int next(int gram, byte b) {
        return (gram << BITS | SYMBOLS[b & 0xFF]) & (COUNT - 1);
    }

    static BytesRef term(int gram) {
        return new BytesRef(
                new byte[] {(byte) (gram >> (2 * BITS)), (byte) (gram >> BITS & LINE_BREAK), (byte) (gram & LINE_BREAK)
                });
    }

    /** Adds the document to the list of each trigram of the text, in which all but ASCII must be folded already. */
    void index(byte[] text, int from, int to, int document, PostingLists lists) {
        int count = 0;
        int gram = COUNT - 1;
        for (int at = from; at < to; at++) {
            gram = next(gram, text[at]);
            // No branch: whether a trigram is new cannot be predicted.
            distinct[count] = gram;
            count += 1 - seen[gram];
            seen[gram] = 1;
        }
        distinct[count++] = next(gram, (byte) '\n');
        for (int i = 0; i < count; i++) {
            int found = distinct[i];
            seen[found] = 0;
            if (found >> (2 * BITS) != LINE_BREAK && (found >> BITS & LINE_BREAK) != LINE_BREAK) {
                lists.add(found, document);
            }
        }
    }
}
