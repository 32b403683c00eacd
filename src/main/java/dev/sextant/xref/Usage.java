package dev.sextant.xref;

import java.util.List;

/**
 * What stands around a use of a name that no scope of its own file resolves.
 *
 * @param enclosing the qualified class or namespace that holds the use, or ""
 * @param qualifier what is written before its {@code ::}, or ""
 * @param afterAccess whether it follows {@code .} or {@code ->}, other than {@code this->}
 * @param tagged whether it follows {@code struct} or the like
 * @param called whether a parenthesis follows
 */
record Usage(String enclosing, String qualifier, boolean afterAccess, boolean tagged, boolean called) {
    private static final List<String> TAGS = List.of("struct", "class", "union", "enum");
    private static final int LONGEST_QUALIFIER = 256;

    /** Reads a use from its line alone, which spares parsing the files that do not define the name. */
    static Usage inLine(String enclosing, String line, int start, int end) {
        int before = skipBlanksBack(line, start);
        boolean afterArrow = line.startsWith("->", before - 2) && !endsWithWord(line, before - 2, "this");
        boolean afterDot = line.startsWith(".", before - 1) && !line.startsWith("..", before - 2);
        return new Usage(
                enclosing, qualifier(line, before), afterArrow || afterDot, isTagged(line, start), isCalled(line, end));
    }

    boolean mayBeLocal() {
        return !afterAccess && !tagged && qualifier.isEmpty();
    }

    static boolean isTagged(String line, int start) {
        return TAGS.stream().anyMatch(tag -> endsWithWord(line, start, tag));
    }

    static boolean isCalled(String line, int end) {
        int next = end;
        while (next < line.length() && Character.isWhitespace(line.charAt(next))) {
            next++;
        }
        return line.startsWith("(", next);
    }

    /** Reads {@code a::b<c>::} backwards, as {@code a::b}. */
    private static String qualifier(String line, int before) {
        String qualifier = "";
        int at = before;
        while (line.startsWith("::", at - 2) && qualifier.length() < LONGEST_QUALIFIER) {
            int end = skipTemplateArgumentsBack(line, at - 2);
            int start = wordStart(line, end);
            if (start == end) {
                break;
            }
            String part = line.substring(start, end);
            qualifier = qualifier.isEmpty() ? part : Names.join(part, qualifier);
            at = start;
        }
        return qualifier;
    }

    /** The start of the word that ends here. */
    static int wordStart(String line, int end) {
        int start = end;
        while (start > 0 && Character.isJavaIdentifierPart(line.charAt(start - 1))) {
            start--;
        }
        return start;
    }

    static int skipTemplateArgumentsBack(String line, int end) {
        int depth = 0;
        for (int at = end - 1; at >= Math.max(0, end - LONGEST_QUALIFIER); at--) {
            depth += line.charAt(at) == '>' ? 1 : line.charAt(at) == '<' ? -1 : 0;
            if (depth <= 0) {
                return at == end - 1 ? end : at;
            }
        }
        return end;
    }

    private static boolean endsWithWord(String line, int end, String word) {
        int start = skipBlanksBack(line, end) - word.length();
        return line.startsWith(word, start) && (start == 0 || !Character.isJavaIdentifierPart(line.charAt(start - 1)));
    }

    private static int skipBlanksBack(String line, int end) {
        int at = end;
        while (at > 0 && Character.isWhitespace(line.charAt(at - 1))) {
            at--;
        }
        return at;
    }
}
