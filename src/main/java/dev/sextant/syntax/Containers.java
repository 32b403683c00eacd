package dev.sextant.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the qualified names of a file's namespaces and types, so that a definition holds only a number. */
final class Containers {
    static final int TOP = 0;

    /** Qualified names repeat their parents, so without limits they could take far more room than their file. */
    static final int LONGEST = 1024;

    private static final int BUDGET = 32 << 20;
    private static final int COST_OF_AN_ENTRY = 128;

    private final List<String> names = new ArrayList<>(List.of(""));
    private final Map<String, Integer> numbers = new HashMap<>();
    private int spent;

    /** The container of that name within the parent; past a limit, the parent itself. */
    int within(int parent, String name) {
        String outer = names.get(parent);
        if (name.isEmpty() || outer.length() + name.length() > LONGEST) {
            return parent;
        }
        String qualified = parent == TOP ? name : outer + "::" + name;
        Integer known = numbers.get(qualified);
        if (known != null) {
            return known;
        }
        if (spent > BUDGET) {
            return parent;
        }
        spent += qualified.length() + COST_OF_AN_ENTRY;
        numbers.put(qualified, names.size());
        names.add(qualified);
        return names.size() - 1;
    }

    String name(int container) {
        return names.get(container);
    }

    /** The last part of a qualified name. */
    static String simpleName(String qualified) {
        return qualified.substring(qualified.lastIndexOf(':') + 1);
    }

    /** All but the last part of a qualified name. */
    static String outerName(String qualified) {
        return qualified.substring(0, Math.max(0, qualified.lastIndexOf("::")));
    }
}
