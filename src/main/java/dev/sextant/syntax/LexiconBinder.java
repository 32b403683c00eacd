package dev.sextant.syntax;

import java.util.HashMap;
import java.util.Map;

/** Binds the names of a lexed text. It knows no blocks, so a local holds for the whole of its function. */
final class LexiconBinder {
    private static final Binding MEMBER = new Binding.Free("", "", true);

    /** @param function its index in the outline, or -1 for the whole file */
    private record Local(int function, String name) {}

    private LexiconBinder() {}

    static Bindings bind(LexedText text, Outline outline, char access) {
        Tokens tokens = text.tokens;
        Nesting functions = new Nesting(outline, outline::isScope);
        Map<Local, Integer> locals = new HashMap<>();
        for (int i = 0; i < outline.size(); i++) {
            if (outline.kind(i).isLocal()) {
                int start = outline.start(i);
                locals.putIfAbsent(new Local(functions.at(start), text.key(tokens.at(start))), i);
            }
        }
        Bindings bindings = new Bindings();
        int definition = 0;
        for (int token = 0; token < tokens.size(); token++) {
            int start = tokens.start(token);
            if (definition < outline.size() && outline.start(definition) == start) {
                bindings.add(new Binding.Defines(definition++));
            } else if (tokens.type(token) != TokenClass.IDENTIFIER) {
                bindings.add(Bindings.UNKNOWN);
            } else if (isMember(text, start, access)) {
                bindings.add(MEMBER);
            } else if (token > 0 && tokens.end(token - 1) == start - 2 && isScopeOperator(text, start - 2)) {
                bindings.add(new Binding.Free("", text.spelling(token - 1), false));
            } else {
                Integer local = locals.isEmpty() ? null : locals.get(new Local(functions.at(start), text.key(token)));
                bindings.add(local == null ? Bindings.UNKNOWN : new Binding.Scoped(local));
            }
        }
        return bindings;
    }

    private static boolean isMember(LexedText text, int start, char access) {
        return (text.at(start - 1) == access && text.at(start - 2) != access)
                || (text.at(start - 1) == '>' && text.at(start - 2) == '-');
    }

    private static boolean isScopeOperator(LexedText text, int offset) {
        return text.at(offset) == ':' && text.at(offset + 1) == ':';
    }
}
