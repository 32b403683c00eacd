package dev.sextant.query;

import dev.sextant.query.Token.Atom;
import dev.sextant.query.Token.Symbol;
import java.util.ArrayList;
import java.util.List;

/** The structure of a typed query, before its atoms are given a meaning. */
sealed interface Clause {
    record Leaf(Atom atom) implements Clause {}

    record Both(List<Clause> parts) implements Clause {}

    record Either(List<Both> options) implements Clause {}

    record Without(Clause part) implements Clause {}

    /** For tokens whose parentheses are balanced and whose operators all have operands. */
    static Both of(List<Token> tokens) {
        return new Reader(tokens).group(0);
    }

    /** NOT binds tightest, then AND or standing side by side, then OR. */
    final class Reader {
        private final List<Token> tokens;
        private int at;

        private Reader(List<Token> tokens) {
            this.tokens = tokens;
        }

        private boolean sees(Symbol symbol) {
            return at < tokens.size() && QueryLexer.is(tokens.get(at), symbol);
        }

        private boolean take(Symbol symbol) {
            boolean seen = sees(symbol);
            at += seen ? 1 : 0;
            return seen;
        }

        private Both group(int depth) {
            List<List<Clause>> options = new ArrayList<>();
            do {
                List<Clause> parts = new ArrayList<>();
                while (at < tokens.size() && !sees(Symbol.OR) && !sees(Symbol.CLOSE)) {
                    take(Symbol.AND);
                    parts.add(operand(depth));
                }
                options.add(parts);
            } while (take(Symbol.OR));
            if (options.size() == 1) {
                return new Both(options.getFirst());
            }
            List<Clause> shared = new ArrayList<>();
            takeSharedFilters(options, shared);
            takeSharedFilters(options.reversed().stream().map(List::reversed).toList(), shared);
            shared.addFirst(new Either(options.stream().map(Both::new).toList()));
            return new Both(shared);
        }

        /**
         * In {@code repo:x a OR b} the filter is meant for both. So is any filter at the outer edge of the first option,
         * unless another option has one of the same sort.
         */
        private static void takeSharedFilters(List<List<Clause>> options, List<Clause> shared) {
            List<Clause> outer = options.getFirst();
            int index = 0;
            while (outer.size() > 1
                    && index < outer.size()
                    && outer.get(index) instanceof Leaf(Atom filter)
                    && !filter.field().isTerm()) {
                boolean rivalled = options.stream()
                        .skip(1)
                        .flatMap(List::stream)
                        .anyMatch(other -> other instanceof Leaf(Atom atom)
                                && atom.field() == filter.field()
                                && atom.negated() == filter.negated());
                if (rivalled) {
                    index++;
                } else {
                    shared.add(outer.remove(index));
                }
            }
        }

        private Clause operand(int depth) {
            Limit.QUERY_NESTING.check(depth);
            if (take(Symbol.NOT)) {
                Clause part = operand(depth + 1);
                return part instanceof Leaf(Atom atom) ? new Leaf(atom.opposite()) : new Without(part);
            }
            if (take(Symbol.OPEN)) {
                Both group = group(depth + 1);
                take(Symbol.CLOSE);
                return group.parts().size() == 1 ? group.parts().getFirst() : group;
            }
            return new Leaf((Atom) tokens.get(at++));
        }
    }
}
