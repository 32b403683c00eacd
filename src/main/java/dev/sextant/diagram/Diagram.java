package dev.sextant.diagram;

import dev.sextant.search.Tier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is shown around one symbol or file, and what is folded away.
 *
 * @param nodes the centre first
 * @param tier the lowest that any of its ties rests on
 * @param full whether it is at its limit of size, so that nothing more unfolds
 * @param stopped the limit that left some ties uncounted, if one did
 */
public record Diagram(
        List<Node> nodes,
        List<Edge> edges,
        Tier tier,
        boolean full,
        @Nullable String stopped) {
    public static final int MOST_NODES = 200;
    public static final int MOST_EDGES = 400;

    /**
     * A box.
     *
     * @param key short, and the same in every diagram
     * @param folds one for each side on which it has ties that are hidden, or that the reader unfolded
     */
    public record Node(String key, Thing thing, List<Fold> folds) {}

    /**
     * The ties on one side of a box.
     *
     * @param key what a request names to unfold more of it
     * @param hidden how many ties are not drawn
     * @param unfolded whether the request named it
     */
    public record Fold(String key, Side side, int hidden, boolean unfolded) {}

    /**
     * From a base, a caller or an includer. The ends are places in the list of nodes.
     *
     * @param indirect whether it is taken through a virtual method or a function pointer
     * @param path with the line, the first code that makes the tie
     */
    public record Edge(int from, int to, boolean indirect, String path, int line) {}

    public Thing centre() {
        return nodes.getFirst().thing();
    }
}
