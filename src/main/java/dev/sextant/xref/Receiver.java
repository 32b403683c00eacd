package dev.sextant.xref;

import java.util.Optional;

/**
 * The name before a member's {@code .} or {@code ->}, as {@code box} is in {@code box->side} or {@code box[i].side}.
 *
 * @param arrow whether it is {@code ->} that follows
 */
record Receiver(int token, boolean arrow) {
    private static final int REACH = 200;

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

    /** The plain name of the type that the line of the receiver's definition writes before it, or "". */
    String typeOf(Candidate symbol) {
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
        return before.substring(Usage.wordStart(before, end), end);
    }
}
