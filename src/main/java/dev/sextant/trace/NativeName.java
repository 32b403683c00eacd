package dev.sextant.trace;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;

/**
 * The function that a debugger or a sanitizer names, as its source spells it: without a return type, template
 * arguments, anonymous namespaces or a compiler's suffix.
 *
 * @param function empty where the tool does not know it
 * @param start with the end, where it stands in its line
 */
record NativeName(String function, int start, int end) {
    private static final String ANONYMOUS = "(anonymous namespace)::";
    private static final String OPERATOR = "operator";
    private static final Pattern SIGN =
            Pattern.compile("\\(\\)|\\[\\]| (?:new|delete)(?:\\[\\])?|<<=?|<=>?|<|[-+*/%^&|~!=>,]+");
    private static final int LONGEST_SIGN = " delete[]".length();

    /** It is the word that the arguments follow directly or, as gdb sets them apart, the first. */
    static NativeName in(String line, int from, int to) {
        NativeName first = word(line, from, to);
        NativeName word = first;
        while (word.end < to && line.charAt(word.end) == ' ') {
            word = word(line, word.end + 1, to);
        }
        boolean hasArguments = word.end < to && line.charAt(word.end) == '(' && word.end > word.start;
        NativeName name = hasArguments ? word : first;
        boolean known = !name.function.isEmpty()
                && (Character.isJavaIdentifierStart(name.function.charAt(0)) || name.function.charAt(0) == '~');
        return known ? name : new NativeName("", from, from);
    }

    private static NativeName word(String line, int from, int to) {
        StringBuilder name = new StringBuilder();
        int depth = 0;
        int at = from;
        while (at < to) {
            char c = line.charAt(at);
            if (depth == 0 && line.startsWith(ANONYMOUS, at)) {
                at += ANONYMOUS.length();
            } else if (depth == 0 && line.startsWith(OPERATOR, at) && (at == from || line.charAt(at - 1) == ':')) {
                at += OPERATOR.length();
                Matcher sign = SIGN.matcher(line.substring(at, Math.min(line.length(), at + LONGEST_SIGN)));
                String written = sign.lookingAt() ? sign.group() : "";
                name.append(OPERATOR).append(written);
                at += written.length();
            } else if (depth == 0 && (c == ' ' || c == '(')) {
                break;
            } else {
                if (c == '<' || c == '[') {
                    depth++;
                } else if (depth > 0) {
                    depth -= c == '>' || c == ']' ? 1 : 0;
                } else {
                    name.append(c);
                }
                at++;
            }
        }
        int suffix = name.indexOf(".");
        return new NativeName(suffix < 0 ? name.toString() : name.substring(0, suffix), from, Math.min(at, to));
    }
}
