package dev.sextant.diagram;

import dev.sextant.model.Deadline;
import dev.sextant.model.Symbol;
import dev.sextant.search.Tier;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Grows one diagram from its centre. What is shown unasked is decided first, and the reader's steps follow in their
 * order, so that unfolding one box never hides another.
 */
final class Folding {
    /** How many ties one step shows. */
    static final int BATCH = 20;

    /** A box beyond the centre opens unasked only if it has this few ties, and the diagram stays this small. */
    private static final int FEW_TIES = 8;

    private static final int FEW_EDGES = 40;
    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);
    private static final long KEY_BITS = (1L << 40) - 1;

    /** One side of one node. */
    private static final class Branch {
        final int node;
        final Side side;
        final int depth;
        List<Tie> ties = List.of();
        boolean unfolded;

        Branch(int node, Side side, int depth) {
            this.node = node;
            this.side = side;
            this.depth = depth;
        }
    }

    private record Ends(int from, int to) {}

    private final Ties relation;
    private final Deadline deadline = Deadline.after(TIME_LIMIT);
    private final List<Thing> things = new ArrayList<>();
    private final List<String> keys = new ArrayList<>();
    private final Map<String, Integer> nodesById = new HashMap<>();
    private final Map<String, Branch> branchesByKey = new HashMap<>();
    private final List<Branch> branches = new ArrayList<>();
    private final Map<Ends, Diagram.Edge> edges = new LinkedHashMap<>();
    private Tier tier = Tier.COMPILER;
    private @Nullable String stopped;

    private Folding(Ties relation) {
        this.relation = relation;
    }

    /** The depth is how many steps from the centre may be shown unasked. */
    static Diagram around(Thing centre, Ties relation, int depth, View view) {
        return new Folding(relation).grow(centre, depth, view);
    }

    private Diagram grow(Thing centre, int depth, View view) {
        int root = node(centre);
        view.sides().stream().sorted().forEach(side -> branch(root, side, 0));
        for (int i = 0; i < branches.size(); i++) {
            Branch branch = branches.get(i);
            int hidden = hidden(branch).size();
            if (branch.depth == 0) {
                show(branch, hidden <= FEW_TIES ? hidden : Math.min(BATCH, inside(branch)));
            } else if (branch.depth < depth && hidden <= FEW_TIES && edges.size() + hidden <= FEW_EDGES) {
                show(branch, hidden);
            }
        }
        for (String key : view.unfolded()) {
            Branch branch = branchesByKey.get(key);
            if (branch != null) {
                branch.unfolded = true;
                show(branch, BATCH);
            }
        }
        return new Diagram(nodes(), List.copyOf(edges.values()), tier, isFull(), stopped);
    }

    private int node(Thing thing) {
        return nodesById.computeIfAbsent(thing.id(), id -> {
            things.add(thing);
            keys.add(Long.toString(Symbol.idOf(id) & KEY_BITS, Character.MAX_RADIX));
            return things.size() - 1;
        });
    }

    private String key(int node, Side side) {
        return side.label().charAt(0) + keys.get(node);
    }

    /** Its ties are looked up at once, because a folded box says how many it has. */
    private void branch(int node, Side side, int depth) {
        Branch branch = new Branch(node, side, depth);
        if (!things.get(node).leadsOn() || branchesByKey.putIfAbsent(key(node, side), branch) != null) {
            return;
        }
        branches.add(branch);
        try {
            if (depth > 0) {
                deadline.check();
            }
        } catch (Deadline.Passed e) {
            stop("the time limit of " + TIME_LIMIT.toSeconds() + " s, so some boxes do not say what is behind them");
            return;
        }
        Ties.Found found = relation.of(things.get(node), side);
        things.set(node, found.thing());
        nodesById.putIfAbsent(found.thing().id(), node);
        branch.ties = worthDrawing(found.ties(), depth);
        if (depth == 0 || !branch.ties.isEmpty()) {
            tier = found.tier().compareTo(tier) < 0 ? found.tier() : tier;
        }
        if (found.stopped() != null) {
            stop(found.stopped());
        }
    }

    /** One for each thing. Nearly all code uses the standard library, so only the centre's ties to it are kept. */
    private static List<Tie> worthDrawing(List<Tie> ties, int depth) {
        Map<String, Tie> byThing = new LinkedHashMap<>();
        for (Tie tie : ties) {
            if (depth == 0 || !leadsOutside(tie)) {
                byThing.merge(
                        tie.other().id(), tie, (first, later) -> first.indirect() && !later.indirect() ? later : first);
            }
        }
        return byThing.values().stream()
                .sorted(Comparator.comparing(Folding::leadsOutside).thenComparing(Tie::indirect))
                .toList();
    }

    private static boolean leadsOutside(Tie tie) {
        return tie.other().nature() == Thing.Nature.OUTSIDE;
    }

    /** How many of its hidden ties stay within the index or, if none does, how many there are. */
    private int inside(Branch branch) {
        List<Tie> hidden = hidden(branch);
        int inside = (int) hidden.stream().filter(tie -> !leadsOutside(tie)).count();
        return inside == 0 ? hidden.size() : inside;
    }

    private List<Tie> hidden(Branch branch) {
        return branch.ties.stream()
                .filter(tie -> {
                    Integer other = nodesById.get(tie.other().id());
                    return other == null || !edges.containsKey(ends(branch, other));
                })
                .toList();
    }

    private static Ends ends(Branch branch, int other) {
        return branch.side == Side.UP ? new Ends(other, branch.node) : new Ends(branch.node, other);
    }

    private void show(Branch branch, int count) {
        for (Tie tie : hidden(branch).stream().limit(count).toList()) {
            if (isFull()) {
                return;
            }
            int other = node(tie.other());
            Ends ends = ends(branch, other);
            edges.put(ends, new Diagram.Edge(ends.from(), ends.to(), tie.indirect(), tie.path(), tie.line()));
            branch(other, branch.side, branch.depth + 1);
        }
    }

    private boolean isFull() {
        return things.size() >= Diagram.MOST_NODES || edges.size() >= Diagram.MOST_EDGES;
    }

    private void stop(String limit) {
        stopped = Objects.requireNonNullElse(stopped, limit);
    }

    private List<Diagram.Node> nodes() {
        List<Diagram.Node> nodes = new ArrayList<>();
        for (int node = 0; node < things.size(); node++) {
            List<Diagram.Fold> folds = new ArrayList<>();
            for (Side side : Side.values()) {
                Branch branch = branchesByKey.get(key(node, side));
                if (branch != null) {
                    int hidden = hidden(branch).size();
                    if (hidden > 0 || branch.unfolded) {
                        folds.add(new Diagram.Fold(key(node, side), side, hidden, branch.unfolded));
                    }
                }
            }
            nodes.add(new Diagram.Node(keys.get(node), things.get(node), folds));
        }
        return nodes;
    }
}
