package dev.sextant.compiler.clang;

import dev.sextant.compiler.clang.MacroHistory.Definition;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Expands a run of tokens as the preprocessor does, to learn what libclang does not tell: every name that is looked up
 * on the way, pasted ones included, and how often {@code __COUNTER__} counts.
 */
final class Expansion {
    /** Stand for the digits of {@code __COUNTER__} and {@code __LINE__}. */
    static final String COUNT = "\1";

    static final String LINE = "\2";

    private static final int MAX_STEPS = 500_000;
    private static final Set<String> NOT_FOLLOWED = Set.of("_Pragma", "__pragma", "__VA_OPT__");

    /** @param called whether a parenthesis follows. If none does, a macro with parameters is as good as none. */
    record Lookup(String name, boolean called) {}

    private enum State {
        PLAIN,
        /** Met in its own expansion, and so never expanded. */
        PAINTED,
        /** No token: the expansion of the macro with this name ends here. */
        END
    }

    private record Token(String text, State state) {
        Token(String text) {
            this(text, State.PLAIN);
        }
    }

    private final Function<String, @Nullable Definition> macros;
    private final Set<String> active = new HashSet<>();
    private final Set<Lookup> lookups = new HashSet<>();
    private int counts;
    private int steps;
    private boolean certain = true;

    Expansion(Function<String, @Nullable Definition> macros) {
        this.macros = macros;
    }

    List<String> of(List<String> tokens) {
        return expand(tokens.stream().map(Token::new).toList()).stream()
                .map(Token::text)
                .toList();
    }

    Set<Lookup> lookups() {
        return lookups;
    }

    int counts() {
        return counts;
    }

    /** False if it met something that it may not treat as clang does. */
    boolean isCertain() {
        return certain;
    }

    static boolean isName(String token) {
        int last = token.charAt(token.length() - 1);
        int first = token.charAt(0);
        return (first >= 0x80 || Character.isJavaIdentifierStart(first)) && last != '"' && last != '\'';
    }

    private List<Token> expand(List<Token> tokens) {
        Deque<Token> input = new ArrayDeque<>(tokens);
        List<Token> output = new ArrayList<>();
        while (certain && hasNext(input)) {
            Token token = input.pop();
            String text = token.text;
            certain = ++steps < MAX_STEPS;
            if (token.state == State.PAINTED || !isName(text)) {
                output.add(token);
            } else if (text.equals("__COUNTER__")) {
                counts++;
                output.add(new Token(COUNT));
            } else if (text.equals("__LINE__")) {
                output.add(new Token(LINE));
            } else if (active.contains(text)) {
                output.add(new Token(text, State.PAINTED));
            } else {
                boolean called = hasNext(input) && input.getFirst().text.equals("(");
                lookups.add(new Lookup(text, called));
                Definition macro = macros.apply(text);
                certain &= !NOT_FOLLOWED.contains(text)
                        && !text.startsWith("__has_")
                        && (macro == null || macro.isKnown());
                if (!certain || macro == null || (macro.takesArguments() && !called)) {
                    output.add(token);
                } else {
                    List<Token> replacement =
                            substitute(macro, macro.takesArguments() ? arguments(input, macro) : List.of());
                    active.add(text);
                    input.push(new Token(text, State.END));
                    replacement.reversed().forEach(input::push);
                }
            }
        }
        return output;
    }

    private boolean hasNext(Deque<Token> input) {
        while (!input.isEmpty() && input.getFirst().state == State.END) {
            active.remove(input.pop().text);
        }
        return !input.isEmpty();
    }

    private List<List<Token>> arguments(Deque<Token> input, Definition macro) {
        List<List<Token>> arguments = new ArrayList<>(List.of(new ArrayList<>()));
        input.pop();
        for (int depth = 0; hasNext(input); ) {
            Token token = input.pop();
            depth += token.text.equals("(") ? 1 : token.text.equals(")") ? -1 : 0;
            boolean rest =
                    macro.isVariadic() && arguments.size() == macro.parameters().size();
            if (depth < 0) {
                return arguments;
            } else if (depth == 0 && !rest && token.text.equals(",")) {
                arguments.add(new ArrayList<>());
            } else {
                arguments.getLast().add(token);
            }
        }
        certain = false;
        return arguments;
    }

    private List<Token> substitute(Definition macro, List<List<Token>> arguments) {
        List<String> body = macro.replacement();
        List<String> parameters = macro.parameters();
        Map<Integer, List<Token>> expanded = new HashMap<>();
        List<Token> result = new ArrayList<>();
        int operand = 0; // where the left side of a paste starts
        for (int i = 0; i < body.size(); i++) {
            boolean pasted = body.get(i).equals("##");
            String text = body.get(pasted ? ++i : i);
            int parameter = parameters.indexOf(text);
            List<Token> piece = parameter < 0
                    ? List.of(new Token(text))
                    : parameter < arguments.size() ? arguments.get(parameter) : List.of();
            certain &= !text.startsWith("%:") && !text.equals("__VA_OPT__");
            if (text.equals("#") && macro.takesArguments()) {
                piece = List.of(new Token("\"\""));
                i++;
            } else if (parameter >= 0
                    && !pasted
                    && !(i + 1 < body.size() && body.get(i + 1).equals("##"))) {
                List<Token> written = piece;
                piece = expanded.computeIfAbsent(parameter, _ -> expand(written));
            }

            if (!pasted) {
                operand = result.size();
            } else if (macro.isVariadic()
                    && parameter == parameters.size() - 1
                    && result.size() > operand
                    && result.getLast().text.equals(",")) {
                // GNU's ", ## rest" drops the comma if the rest is left out. With one parameter, that depends on -std.
                certain &= parameter > 0 || !piece.isEmpty();
                if (parameter >= arguments.size()) {
                    result.removeLast();
                }
            } else if (result.size() > operand && !piece.isEmpty()) {
                result.add(new Token(result.removeLast().text + piece.getFirst().text));
                piece = piece.subList(1, piece.size());
            }
            result.addAll(piece);
        }
        return result;
    }
}
