package dev.sextant.xref;

import java.util.Optional;

/**
 * The name before a member's {@code .} or {@code ->}, as {@code box} is in {@code box->side} or {@code box[i].side}.
 *
 * @param arrow whether it is {@code ->} that follows
 */
record Receiver(int token, boolean arrow) {
    private static final int REACH = 200;

    /**
     * A class as a declaration names it.
     *
     * @param name plain, or "" if none is written
     * @param scope where that name is looked up; "" if it has a qualifier, which may be an alias
     */
    record Type(String name, String scope) {
        /** Whether the class belongs to a namespace or a class around the declaration. */
        boolean isInScope(String qualified) {
            String outer = Names.outer(qualified);
            return !outer.isEmpty() && ("::" + scope + "::").contains("::" + outer + "::");
        }
    }

    static Optional<Receiver> before(ParsedFile file, int member) {
        byte[] text = file.text();
        int start = file.syntax().tokens().start(member);
        int limit = Math.max(0, start - REACH);
        int at = previous(text, start, limit);
        boolean arrow = at > limit && text[at] == '>' && text[at - 1] == '-';
        if (!arrow && text[at] != '.') {
            return Optional.empty();
        }
        at = previous(text, arrow ? at - 1 : at, limit);
        for (int depth = 0; at > limit && (depth > 0 || text[at] == ')' || text[at] == ']'); ) {
            depth += switch (text[at]) {
                case ')', ']' -> 1;
                case '(', '[' -> -1;
                default -> 0;
            };
            at = previous(text, at, limit);
        }
        int token = at > limit ? file.identifierAt(at) : -1;
        return token < 0 ? Optional.empty() : Optional.of(new Receiver(token, arrow));
    }

    /** The last offset before this one that holds no white space, or else the limit. */
    private static int previous(byte[] text, int offset, int limit) {
        int at = Math.max(limit, offset - 1);
        while (at > limit && Character.isWhitespace(text[at])) {
            at--;
        }
        return at;
    }

    /** The type that the line of the receiver's definition writes before it. */
    Type typeOf(Candidate symbol) {
        Site site = symbol.sites().getLast().site();
        String before = site.text().substring(0, site.start());
        int end = before.length();
        boolean pointer = false;
        for (; end > 0 && " \t*&".indexOf(before.charAt(end - 1)) >= 0; end--) {
            pointer |= before.charAt(end - 1) == '*';
        }
        if (before.startsWith(">", end - 1)) {
            // An arrow on a template that is no pointer goes through a smart pointer, to its argument.
            end = arrow && !pointer ? end - 1 : Usage.skipTemplateArgumentsBack(before, end);
        }
        int start = Usage.wordStart(before, end);
        boolean qualified = before.startsWith("::", start - 2) || before.startsWith(".", start - 1);
        return new Type(before.substring(start, end), qualified ? "" : symbol.container());
    }
}
