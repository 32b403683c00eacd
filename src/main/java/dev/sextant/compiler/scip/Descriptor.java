package dev.sextant.compiler.scip;

import java.util.ArrayList;
import java.util.List;

/**
 * One step of the path that names a symbol within its package.
 *
 * @param overload tells methods of one name apart; mostly empty
 */
record Descriptor(String name, Suffix suffix, String overload) {
    enum Suffix {
        NAMESPACE,
        TYPE,
        TERM,
        METHOD,
        TYPE_PARAMETER,
        PARAMETER,
        META,
        MACRO
    }

    private static final String PUNCTUATION = "/#.:!()[]";

    /** Those from an offset to the end of the text; none if they break the grammar in {@code scip.proto}. */
    static List<Descriptor> parse(String symbol, int from) {
        List<Descriptor> path = new ArrayList<>();
        int at = from;
        while (at < symbol.length()) {
            char opening = symbol.charAt(at);
            StringBuilder name = new StringBuilder();
            at = readName(symbol, opening == '(' || opening == '[' ? at + 1 : at, name);
            if (at >= symbol.length()) {
                return List.of();
            }
            Suffix suffix = switch (symbol.charAt(at++)) {
                case '/' -> Suffix.NAMESPACE;
                case '#' -> Suffix.TYPE;
                case '.' -> Suffix.TERM;
                case ':' -> Suffix.META;
                case '!' -> Suffix.MACRO;
                case '(' -> Suffix.METHOD;
                case ')' -> Suffix.PARAMETER;
                case ']' -> Suffix.TYPE_PARAMETER;
                default -> null;
            };
            int close = suffix == Suffix.METHOD ? symbol.indexOf(").", at) : at;
            if (suffix == null || close < 0) {
                return List.of();
            }
            path.add(new Descriptor(name.toString(), suffix, symbol.substring(at, close)));
            at = suffix == Suffix.METHOD ? close + 2 : at;
        }
        return path;
    }

    /** Returns where the name ends. Between backticks, two stand for one. */
    private static int readName(String symbol, int from, StringBuilder name) {
        boolean quoted = false;
        int at = from;
        for (; at < symbol.length() && (quoted || PUNCTUATION.indexOf(symbol.charAt(at)) < 0); at++) {
            if (symbol.charAt(at) != '`') {
                name.append(symbol.charAt(at));
            } else if (quoted && symbol.startsWith("``", at)) {
                name.append(symbol.charAt(at++));
            } else {
                quoted = !quoted;
            }
        }
        return at;
    }

    static Descriptor namespace(String name) {
        return new Descriptor(name, Suffix.NAMESPACE, "");
    }

    /** Whether it is a file, or a module or package with a path, and so no scope that code names. */
    boolean isModule() {
        return suffix == Suffix.NAMESPACE && (name.contains(".") || name.contains("/"));
    }
}
