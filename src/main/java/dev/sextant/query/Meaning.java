package dev.sextant.query;

import java.util.ArrayList;
import java.util.List;

/**
 * A part of a query, with the words that complete "Files that …" for it.
 *
 * @param verb such as "hold"; empty for a combination
 * @param object what follows the verb
 * @param remark such as ", in any case"; neighbours with the same verb and remark share them
 */
record Meaning(Query query, String verb, String object, String remark) {
    Meaning(Query query, String verb, String object) {
        this(query, verb, object, "");
    }

    /** On one line, whatever the text holds. */
    static String quoted(String text) {
        return "“" + text.replace("\n", "\\n") + "”";
    }

    static Meaning all(List<Meaning> parts) {
        return parts.size() == 1 ? parts.getFirst() : combined(new Query.All(queries(parts)), parts, "and");
    }

    static Meaning any(List<Meaning> parts) {
        return parts.size() == 1 ? parts.getFirst() : combined(new Query.Any(queries(parts)), parts, "or");
    }

    private static List<Query> queries(List<Meaning> parts) {
        List<Query> queries = new ArrayList<>();
        for (Meaning part : parts) {
            queries.add(part.query);
        }
        return List.copyOf(queries);
    }

    private static Meaning combined(Query query, List<Meaning> parts, String conjunction) {
        StringBuilder words = new StringBuilder();
        for (int i = 0; i < parts.size(); i++) {
            Meaning part = parts.get(i);
            if (i > 0 && parts.get(i - 1).sharesWordsWith(part)) {
                words.append(' ').append(conjunction).append(' ').append(part.object);
            } else {
                words.append(i == 0 ? "" : ", " + conjunction + " ");
                words.append(part.verb.isEmpty() ? "(" + part.object + ")" : part.verb + " " + part.object);
            }
            if (i + 1 == parts.size() || !part.sharesWordsWith(parts.get(i + 1))) {
                words.append(part.remark);
            }
        }
        return new Meaning(query, "", words.toString());
    }

    /** "Do not hold a and b" would say something else. */
    private boolean sharesWordsWith(Meaning next) {
        return !verb.isEmpty() && !verb.contains("not") && verb.equals(next.verb) && remark.equals(next.remark);
    }

    Meaning negated() {
        Query not = new Query.Not(query);
        if (verb.isEmpty() || query instanceof Query.Not) {
            return new Meaning(not, "are not", "among those that (" + words() + ")");
        }
        return new Meaning(not, verb.equals("are") ? "are not" : "do not " + verb, object, remark);
    }

    String words() {
        return verb.isEmpty() ? object : verb + " " + object + remark;
    }
}
