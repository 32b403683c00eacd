package dev.sextant.compiler.clang;

import java.util.HashSet;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * What a file does to macros that the preprocessor's record leaves out, in its inactive lines too.
 *
 * @param names those of its {@code #undef} lines, by offset
 * @param popped those that a {@code pop_macro} pragma names
 */
record Undefinitions(NavigableMap<Integer, String> names, Set<String> popped) {
    private static final Pattern POP = Pattern.compile("pop_macro\\W+(\\w+)");

    static Undefinitions of(SourceText text) {
        String all = text.slice(0, text.size());
        Undefinitions found = new Undefinitions(new TreeMap<>(), new HashSet<>());
        if (all.contains("pop_macro")) {
            POP.matcher(all).results().forEach(match -> found.popped.add(match.group(1)));
        }
        if (all.contains("undef")) {
            String head = ""; // the line so far, while it is short, less spaces and comments
            for (int at = text.startOfLine(1), end; at < text.size(); at = end) {
                end = text.endOfToken(at);
                if (text.endsLine(at)) {
                    head = "";
                } else if (head.length() < 8 && !text.isBlank(at)) {
                    String token = text.slice(at, end);
                    if (head.equals("#undef") || head.equals("%:undef")) {
                        found.names.put(at, token);
                    }
                    head += token;
                }
            }
        }
        return found;
    }
}
