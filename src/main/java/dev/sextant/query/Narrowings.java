package dev.sextant.query;

import dev.sextant.model.Failure;
import dev.sextant.model.Kind;
import dev.sextant.model.Region;
import dev.sextant.query.Query.Narrowing;
import dev.sextant.query.Token.Atom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads {@code kind:}, {@code in:} and {@code is:unreferenced}. Several of one sort add up, and a negated one takes away. */
final class Narrowings {
    private Narrowings() {}

    /** The atoms of a clause that only narrows, such as {@code (kind:class OR kind:struct)}; none for any other. */
    static List<Atom> atomsOf(Clause clause) {
        if (clause instanceof Clause.Leaf(Atom atom)) {
            return atom.field().narrowsTerms() ? List.of(atom) : List.of();
        }
        if (clause instanceof Clause.Without(Clause part)) {
            List<Atom> atoms = atomsOf(part);
            return atoms.stream().anyMatch(Atom::negated)
                    ? List.of()
                    : atoms.stream().map(Atom::opposite).toList();
        }
        List<Atom> atoms = new ArrayList<>();
        if (clause instanceof Clause.Either(List<Clause.Both> options)) {
            for (Clause.Both option : options) {
                if (option.parts().size() != 1
                        || !(option.parts().getFirst() instanceof Clause.Leaf(Atom atom))
                        || atom.negated()
                        || !atom.field().narrowsTerms()
                        || (!atoms.isEmpty() && atoms.getFirst().field() != atom.field())) {
                    return List.of();
                }
                atoms.add(atom);
            }
        }
        return atoms;
    }

    static Narrowing within(Narrowing outer, List<Atom> atoms) {
        if (atoms.isEmpty()) {
            return outer;
        }
        return new Narrowing(
                chosen(Kind.class, outer.kinds(), atoms, Field.KIND, Narrowings::kind),
                chosen(Region.class, outer.regions(), atoms, Field.REGION, Narrowings::region),
                use(outer.use(), atoms));
    }

    private static Query.Use use(Query.Use outer, List<Atom> atoms) {
        Query.Use use = outer;
        for (Atom atom : atoms) {
            if (atom.field() == Field.USE) {
                Query.Use wanted = atom.negated() ? Query.Use.REFERENCED : Query.Use.UNREFERENCED;
                if (use != Query.Use.ANY && use != wanted) {
                    throw Failure.badInput("the is:unreferenced filters rule each other out; remove one of them");
                }
                use = wanted;
            }
        }
        return use;
    }

    private static <E extends Enum<E>> Set<E> chosen(
            Class<E> type, Set<E> outer, List<Atom> atoms, Field field, Function<String, E> named) {
        Set<E> wanted = EnumSet.noneOf(type);
        Set<E> unwanted = EnumSet.noneOf(type);
        for (Atom atom : atoms) {
            if (atom.field() == field) {
                (atom.negated() ? unwanted : wanted).add(named.apply(atom.value()));
            }
        }
        if (wanted.isEmpty() && unwanted.isEmpty()) {
            return outer;
        }
        Set<E> chosen = wanted.isEmpty() ? EnumSet.allOf(type) : wanted;
        chosen.removeAll(unwanted);
        if (!outer.isEmpty()) {
            chosen.retainAll(outer);
        }
        if (chosen.isEmpty()) {
            throw Failure.badInput("the " + (field == Field.KIND ? "kind:" : "in:")
                    + " filters rule each other out; remove one of them");
        }
        return Collections.unmodifiableSet(chosen);
    }

    private static Kind kind(String label) {
        return Kind.labelled(label)
                .orElseThrow(() -> Failure.badInput(Meaning.quoted(label) + " is not a kind; kind: takes "
                        + Stream.of(Kind.values()).map(Kind::label).collect(Collectors.joining(", "))));
    }

    private static Region region(String name) {
        return switch (name) {
            case "code" -> Region.CODE;
            case "comments", "comment" -> Region.COMMENT;
            case "strings", "string" -> Region.STRING;
            default -> throw Failure.badInput("in: takes code, comments or strings, not " + Meaning.quoted(name));
        };
    }

    /** The words that follow a term, each with a space before it. */
    static String words(Narrowing narrowing) {
        StringBuilder words = new StringBuilder();
        Set<Kind> kinds = narrowing.kinds();
        if (kinds.size() > Kind.values().length / 2 && kinds.size() < Kind.values().length) {
            words.append(" as any kind but ").append(labels(EnumSet.complementOf(EnumSet.copyOf(kinds))));
        } else if (!kinds.isEmpty()) {
            String labels = labels(kinds);
            words.append("aeio".indexOf(labels.charAt(0)) >= 0 ? " as an " : " as a ")
                    .append(labels);
        }
        words.append(
                switch (narrowing.use()) {
                    case ANY -> "";
                    case UNREFERENCED -> " that nothing uses";
                    case REFERENCED -> " that is used";
                });
        String separator = " in ";
        for (Region region : narrowing.regions()) {
            words.append(separator)
                    .append(
                            switch (region) {
                                case CODE -> "code";
                                case COMMENT -> "comments";
                                case STRING -> "strings";
                            });
            separator = " or ";
        }
        return words.toString();
    }

    private static String labels(Set<Kind> kinds) {
        return kinds.stream().map(Kind::label).collect(Collectors.joining(" or "));
    }
}
