package dev.sextant.syntax;

import dev.sextant.model.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;

/**
 * The members of a file's C++ classes, by name. Several bodies can share a qualified name: a template's
 * specialisations, the branches of an {@code #if}, classes in different functions. Each keeps its own members, and what
 * is defined out of line goes with the first.
 */
final class ClassMembers {
    private static final int OUTER_CLASSES_SEARCHED = 8;

    private record Body(int end, Map<String, Integer> members) {}

    private final Outline outline;
    private final IntFunction<String> names;
    private final Nesting classes;
    private final Map<String, Map<String, Integer>> firstBodies = new HashMap<>();
    /** For a qualified name, its other bodies by where they start. */
    private final Map<String, NavigableMap<Integer, Body>> laterBodies = new HashMap<>();

    /** In C, which has no methods, a struct's body does not bring its members into scope. */
    ClassMembers(Outline outline, IntFunction<String> names, boolean cpp) {
        this.outline = outline;
        this.names = names;
        this.classes = new Nesting(
                outline, i -> cpp && (isClassBody(i) || (outline.kind(i) == Kind.METHOD && outline.isScope(i))));
        Set<String> seen = new HashSet<>();
        for (int i = 0; cpp && i < outline.size(); i++) {
            if (!outline.container(i).isEmpty() && !outline.isBlockScoped(i)) {
                add(i);
            }
            if (isClassBody(i) && !seen.add(classOf(i))) {
                laterBodies
                        .computeIfAbsent(classOf(i), _ -> new TreeMap<>())
                        .put(outline.start(i), new Body(outline.extentEnd(i), new HashMap<>()));
            }
        }
    }

    /** The innermost class or method that holds an offset, or -1. */
    int enclosing(int offset) {
        return classes.at(offset);
    }

    /** The qualified name of a class, or of a method's class. */
    String classOf(int definition) {
        String container = outline.container(definition);
        if (outline.kind(definition) == Kind.METHOD
                || outline.end(definition) - outline.start(definition) > Containers.LONGEST) {
            return container;
        }
        return container.isEmpty() ? names.apply(definition) : container + "::" + names.apply(definition);
    }

    /** The members that a class or a method sees, from the innermost class outwards. Overloads are -1. */
    List<Map<String, Integer>> seenFrom(int definition) {
        List<Map<String, Integer>> tables = new ArrayList<>();
        for (String owner = classOf(definition);
                tables.size() < OUTER_CLASSES_SEARCHED && !owner.isEmpty();
                owner = Containers.outerName(owner)) {
            tables.add(membersOf(owner, outline.start(definition)));
        }
        return tables;
    }

    private Map<String, Integer> membersOf(String owner, int offset) {
        NavigableMap<Integer, Body> bodies = laterBodies.get(owner);
        Map.Entry<Integer, Body> last = bodies == null ? null : bodies.floorEntry(offset);
        return last != null && offset < last.getValue().end
                ? last.getValue().members
                : firstBodies.computeIfAbsent(owner, _ -> new HashMap<>());
    }

    private void add(int i) {
        String container = outline.container(i);
        String name = names.apply(i);
        // Within a class its own name means the class, not a constructor. And a member that is only defined out of
        // line is still a member, but any other kind of thing there may belong to a namespace.
        boolean isMember = outline.kind(i) == Kind.METHOD
                ? !name.equals(Containers.simpleName(container))
                : outline.kind(i) == Kind.MEMBER || !isOutOfLine(i);
        if (isMember) {
            String owner = outline.isUnscopedEnumerator(i) ? Containers.outerName(container) : container;
            membersOf(owner, outline.start(i)).merge(name, i, this::eitherOf);
        }
    }

    /**
     * A definition stands for its one declaration, and any other member hides a tag. Scope cannot choose between
     * overloads.
     */
    private int eitherOf(int earlier, int later) {
        if (earlier >= 0 && isTag(earlier)) {
            return !isTag(later) || outline.isDeclaration(earlier) ? later : earlier;
        }
        if (earlier < 0 || outline.kind(earlier) != Kind.METHOD) {
            return earlier;
        }
        return outline.isDeclaration(earlier) && isOutOfLine(later) ? later : -1;
    }

    private boolean isOutOfLine(int i) {
        return classes.at(outline.extentStart(i) - 1) < 0;
    }

    private boolean isClassBody(int i) {
        return isTag(i) && outline.kind(i) != Kind.ENUM && !outline.isDeclaration(i);
    }

    private boolean isTag(int i) {
        return switch (outline.kind(i)) {
            case CLASS, STRUCT, UNION, ENUM -> true;
            default -> false;
        };
    }
}
