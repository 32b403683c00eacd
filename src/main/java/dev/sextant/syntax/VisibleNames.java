package dev.sextant.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.model.Kind;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;

/** Which definition a name means at a place that moves forward through a file. Each look-up gives -1 for none. */
final class VisibleNames {
    private static final int OUTER_CLASSES_SEARCHED = 8;

    private record Member(String container, String name) {}

    private record Label(int function, String name) {}

    private record Local(String name, int definition, int hidden) {}

    private final boolean cpp;
    private final byte[] text;
    private final Outline outline;
    private final Nesting functions;
    private final Nesting classes;
    private final Nesting macros;
    private final Map<Member, Integer> members = new HashMap<>();
    private final Map<Label, Integer> labels = new HashMap<>();
    private final Map<String, Integer> locals = new HashMap<>();
    /** The locals in scope, the first to leave it at the head. */
    private final PriorityQueue<Local> leaving;

    private int offset;
    private int nextDefinition;
    private int enclosing = -1;
    private String enclosingClass = "";

    /** In C, which has no methods, a struct's body does not bring its members into scope. */
    VisibleNames(byte[] text, Outline outline, boolean cpp) {
        this.cpp = cpp;
        this.text = text;
        this.outline = outline;
        this.functions = new Nesting(outline, outline::isScope);
        this.classes = new Nesting(outline, i -> cpp && seesMembers(outline, i));
        this.macros = new Nesting(outline, i -> outline.kind(i) == Kind.MACRO);
        this.leaving = new PriorityQueue<>(Comparator.<Local>comparingInt(local -> outline.reach(local.definition))
                .thenComparingInt(local -> -local.definition));
        for (int i = 0; i < outline.size(); i++) {
            if (outline.kind(i) == Kind.LABEL) {
                labels.putIfAbsent(new Label(functions.at(outline.start(i)), name(i)), i);
            } else if (cpp && !outline.container(i).isEmpty() && !outline.isBlockScoped(i)) {
                addMember(i);
            }
        }
    }

    private static boolean seesMembers(Outline outline, int i) {
        return switch (outline.kind(i)) {
            case CLASS, STRUCT, UNION -> !outline.isDeclaration(i);
            case METHOD -> outline.isScope(i);
            default -> false;
        };
    }

    private void addMember(int i) {
        String container = outline.container(i);
        String name = name(i);
        // Within a class its own name means the class, not a constructor. And a member that is only defined out of
        // line is still a member, but any other kind of thing there may belong to a namespace.
        boolean isMember = outline.kind(i) == Kind.METHOD
                ? !name.equals(Containers.simpleName(container))
                : outline.kind(i) == Kind.MEMBER || classes.at(outline.extentStart(i) - 1) >= 0;
        if (isMember) {
            String owner = outline.isUnscopedEnumerator(i) ? Containers.outerName(container) : container;
            members.merge(new Member(owner, name), i, this::eitherOf);
        }
    }

    /** A method's definition stands for its one declaration. Scope cannot choose between overloads. */
    private int eitherOf(int earlier, int later) {
        if (earlier < 0 || outline.kind(earlier) != Kind.METHOD) {
            return earlier;
        }
        boolean outOfLine = classes.at(outline.extentStart(later) - 1) < 0;
        return outline.isDeclaration(earlier) && outOfLine ? later : -1;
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
        int innermost = classes.at(place);
        if (innermost != enclosing) {
            enclosing = innermost;
            enclosingClass = innermost < 0 ? "" : classOf(innermost);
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

    private String classOf(int definition) {
        String container = outline.container(definition);
        if (outline.kind(definition) == Kind.METHOD
                || outline.end(definition) - outline.start(definition) > Containers.LONGEST) {
            return container;
        }
        return container.isEmpty() ? name(definition) : container + "::" + name(definition);
    }

    String enclosingClass() {
        return enclosingClass;
    }

    /** An argument or a local. A local class's member hides those of the function around the class. */
    int local(String name) {
        int local = locals.getOrDefault(name, -1);
        boolean outsideClass = local >= 0 && enclosing >= 0 && local < enclosing;
        return outsideClass && members.containsKey(new Member(enclosingClass, name)) ? -1 : local;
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
        return labels.getOrDefault(new Label(functions.at(offset), name), -1);
    }

    /** A member of the enclosing class, or of a class around that. */
    int member(String name) {
        String owner = enclosingClass;
        for (int level = 0; level < OUTER_CLASSES_SEARCHED && !owner.isEmpty(); level++) {
            Integer member = members.get(new Member(owner, name));
            if (member != null) {
                return member;
            }
            owner = Containers.outerName(owner);
        }
        return -1;
    }

    private String name(int definition) {
        return new String(text, outline.start(definition), outline.end(definition) - outline.start(definition), UTF_8);
    }
}
