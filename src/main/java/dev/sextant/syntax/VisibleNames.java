package dev.sextant.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.model.Kind;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** Which definition a name means at a place that moves forward through a file. Each look-up gives -1 for none. */
final class VisibleNames {
    private record Local(String name, int definition, int hidden) {}

    private final boolean cpp;
    private final byte[] text;
    private final Outline outline;
    private final Nesting functions;
    private final Nesting macros;
    private final ClassMembers classes;
    /** For each function, its labels. */
    private final Map<Integer, Map<String, Integer>> labels = new HashMap<>();

    private final Map<String, Integer> locals = new HashMap<>();
    /** The locals in scope, the first to leave it at the head. */
    private final PriorityQueue<Local> leaving;

    private int offset;
    private int nextDefinition;
    private int enclosing = -1;
    private String enclosingClass = "";
    private List<Map<String, Integer>> members = List.of();

    VisibleNames(byte[] text, Outline outline, boolean cpp) {
        this.cpp = cpp;
        this.text = text;
        this.outline = outline;
        this.functions = new Nesting(outline, outline::isScope);
        this.classes = new ClassMembers(outline, this::name, cpp);
        this.macros = new Nesting(outline, i -> outline.kind(i) == Kind.MACRO);
        this.leaving = new PriorityQueue<>(Comparator.<Local>comparingInt(local -> outline.reach(local.definition))
                .thenComparingInt(local -> -local.definition));
        for (int i = 0; i < outline.size(); i++) {
            if (outline.kind(i) == Kind.LABEL) {
                labels.computeIfAbsent(functions.at(outline.start(i)), _ -> new HashMap<>())
                        .putIfAbsent(name(i), i);
            }
        }
    }

    void moveTo(int place) {
        offset = place;
        for (; nextDefinition < outline.size() && outline.start(nextDefinition) < place; nextDefinition++) {
            if (isLocalName(nextDefinition) && outline.reach(nextDefinition) > place) {
                leave(place);
                String name = name(nextDefinition);
                leaving.add(new Local(name, nextDefinition, locals.getOrDefault(name, -1)));
                locals.put(name, nextDefinition);
            }
        }
        leave(place);
        int innermost = classes.enclosing(place);
        if (innermost != enclosing) {
            enclosing = innermost;
            enclosingClass = innermost < 0 ? "" : classes.classOf(innermost);
            members = innermost < 0 ? List.of() : classes.seenFrom(innermost);
        }
    }

    /** Labels have names of their own, and so have tags in C. */
    private boolean isLocalName(int i) {
        return switch (outline.kind(i)) {
            case ARGUMENT, LOCAL -> true;
            case TYPEDEF, ENUMERATOR -> outline.isBlockScoped(i);
            case CLASS, STRUCT, UNION, ENUM -> cpp && outline.isBlockScoped(i);
            default -> false;
        };
    }

    private void leave(int place) {
        while (!leaving.isEmpty() && outline.reach(leaving.element().definition) <= place) {
            Local local = leaving.remove();
            if (local.hidden >= 0 && outline.reach(local.hidden) > place) {
                locals.replace(local.name, local.definition, local.hidden);
            } else {
                locals.remove(local.name);
            }
        }
    }

    String enclosingClass() {
        return enclosingClass;
    }

    /** An argument or a local. A local class's member hides those of the function around the class. */
    int local(String name) {
        int local = locals.getOrDefault(name, -1);
        boolean outsideClass = local >= 0 && enclosing >= 0 && local < enclosing;
        return outsideClass && !members.isEmpty() && members.getFirst().containsKey(name) ? -1 : local;
    }

    /** The preprocessor replaces these wherever they stand, even after a dot. */
    int macroParameter(String name) {
        int macro = macros.at(offset);
        if (macro < 0) {
            return -1;
        }
        int local = locals.getOrDefault(name, -1);
        return local > macro ? local : -1;
    }

    int label(String name) {
        return labels.getOrDefault(functions.at(offset), Map.of()).getOrDefault(name, -1);
    }

    /** A member of the enclosing class, or of a class around that. */
    int member(String name) {
        for (Map<String, Integer> table : members) {
            Integer member = table.get(name);
            if (member != null) {
                return member;
            }
        }
        return -1;
    }

    private String name(int definition) {
        return new String(text, outline.start(definition), outline.end(definition) - outline.start(definition), UTF_8);
    }
}
