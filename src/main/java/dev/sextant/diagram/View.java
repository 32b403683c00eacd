package dev.sextant.diagram;

import dev.sextant.model.Failure;
import java.util.List;
import java.util.Set;

/**
 * How much of a diagram is wanted.
 *
 * @param unfolded the keys of folds, in the order that they were opened; each mention shows one more batch
 */
public record View(Set<Side> sides, List<String> unfolded) {
    public static final View WHOLE = new View(Set.of(Side.values()), List.of());

    public View {
        if (unfolded.size() > Diagram.MOST_EDGES) {
            throw Failure.badInput("the limit on unfolding is " + Diagram.MOST_EDGES + " steps; leave out open");
        }
    }
}
