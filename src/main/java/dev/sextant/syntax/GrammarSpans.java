package dev.sextant.syntax;

import dev.sextant.model.Region;
import dev.sextant.syntax.treesitter.Capture;
import dev.sextant.syntax.treesitter.Match;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/** Flattens captured comments, strings and the code within strings, which nest, into disjoint spans. */
final class GrammarSpans {
    private final Spans spans = new Spans();
    private final Deque<Match.Node> open = new ArrayDeque<>();
    private int done;

    private GrammarSpans() {}

    static Spans of(byte[] text, List<Match> matches) {
        List<Match.Node> nodes = new ArrayList<>();
        for (Match match : matches) {
            for (Match.Node node : match.nodes()) {
                if (node.capture() == Capture.COMMENT
                        || node.capture() == Capture.STRING
                        || node.capture() == Capture.CODE) {
                    nodes.add(node);
                } else if (node.capture() == Capture.FORMAT) {
                    addPlaceholders(text, node, nodes);
                }
            }
        }
        nodes.sort(Comparator.comparingInt(Match.Node::start).thenComparingInt(node -> -node.end()));
        GrammarSpans flattened = new GrammarSpans();
        for (Match.Node node : nodes) {
            flattened.advanceTo(node.start());
            flattened.open.push(node);
        }
        flattened.advanceTo(Integer.MAX_VALUE);
        return flattened.spans;
    }

    /** A doubled brace stands for itself. */
    private static void addPlaceholders(byte[] text, Match.Node format, List<Match.Node> nodes) {
        for (int at = format.start(); at + 1 < format.end(); at++) {
            if (text[at] == '\\' && text[at + 1] == 'u') {
                at += 2;
            } else if (text[at] == '{') {
                int end = Identifiers.end(text, ++at);
                if (end > at && end < format.end() && !Identifiers.isDigit(text[at])) {
                    nodes.add(new Match.Node(Capture.CODE, at, end));
                }
                at -= text[at] == '{' ? 0 : 1;
            }
        }
    }

    private void advanceTo(int offset) {
        while (!open.isEmpty()) {
            Match.Node innermost = open.element();
            int end = Math.min(innermost.end(), offset);
            if (end > done && innermost.capture() != Capture.CODE) {
                spans.add(done, end, innermost.capture() == Capture.STRING ? Region.STRING : Region.COMMENT);
            }
            done = Math.max(done, end);
            if (innermost.end() > offset) {
                break;
            }
            open.pop();
        }
        done = offset;
    }
}
