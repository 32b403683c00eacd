package dev.sextant.syntax;

import dev.sextant.syntax.treesitter.Match;
import dev.sextant.syntax.treesitter.Parse;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A text that is made for a parser from another, and knows where in that each of its bytes comes from. */
final class Rewrite {
    private byte[] bytes;
    private int[] origins;
    private int size;

    Rewrite(int expectedSize) {
        bytes = new byte[expectedSize];
        origins = new int[expectedSize];
    }

    /** Origins are offsets of bytes, and must not fall. */
    void add(int c, int origin) {
        if (size == bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * size + 1);
            origins = Arrays.copyOf(origins, bytes.length);
        }
        bytes[size] = (byte) c;
        origins[size++] = origin;
    }

    /** Takes a stretch of another, with its origins. */
    void add(Rewrite other, int from, int to) {
        for (int at = from; at < to; at++) {
            add(other.bytes[at], other.origins[at]);
        }
    }

    int size() {
        return size;
    }

    int origin(int offset) {
        return origins[offset];
    }

    void truncate(int length) {
        size = length;
    }

    byte[] text() {
        return Arrays.copyOf(bytes, size);
    }

    /** The parse of this text, with the offsets of the other. */
    Parse.Matched restore(Parse.Matched parse) {
        return new Parse.Matched(restore(parse.outline()), restore(parse.uses()), parse.hasErrors());
    }

    private List<Match> restore(List<Match> matches) {
        List<Match> restored = new ArrayList<>(matches.size());
        for (Match match : matches) {
            Match.Node[] nodes = new Match.Node[match.nodes().size()];
            for (int i = 0; i < nodes.length; i++) {
                Match.Node node = match.nodes().get(i);
                int end = node.end() == 0 ? 0 : origins[node.end() - 1] + 1;
                nodes[i] = new Match.Node(node.capture(), node.start() < node.end() ? origins[node.start()] : end, end);
            }
            restored.add(new Match(match.pattern(), List.of(nodes)));
        }
        return restored;
    }
}
