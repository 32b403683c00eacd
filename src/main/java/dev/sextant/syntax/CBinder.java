package dev.sextant.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Lexes a C or C++ file for a page, and binds each identifier by what stands before it and the scopes around it. */
final class CBinder {
    private static final int LONGEST_QUALIFIER = 256;
    private static final int DEEPEST_TEMPLATE = 16;

    private final byte[] text;
    private final Outline outline;
    private final IntList initialisedMembers;
    private final CLexer lexer;
    private final VisibleNames visible;

    private int nextDefinition;
    private int previous = CToken.END;
    private int beforePrevious = CToken.END;
    /** The qualified name that ends at the previous token, or at the {@code ::} that is the previous token. */
    private String path = "";
    /** For each {@code <} that is still open, the name before it. */
    private final String[] templates = new String[DEEPEST_TEMPLATE];

    private int openTemplates;

    /** Takes the sorted offsets of the names that constructors initialise, which no argument hides. */
    CBinder(byte[] text, boolean cpp, Outline outline, IntList initialisedMembers) {
        this.text = text;
        this.outline = outline;
        this.initialisedMembers = initialisedMembers;
        this.lexer = new CLexer(text, cpp);
        this.visible = new VisibleNames(text, outline, cpp);
    }

    Syntax bind() {
        Tokens tokens = new Tokens();
        Bindings bindings = new Bindings();
        boolean inDirective = false;
        for (int token = lexer.next(); token != CToken.END && !tokens.isFull(); token = lexer.next()) {
            inDirective = token == CToken.DIRECTIVE || (inDirective && token != CToken.END_OF_DIRECTIVE);
            String name = "";
            if (CToken.isWord(token)) {
                int defined = definitionHere();
                // A macro may be named like a keyword, but `operator` is no link.
                boolean isName = token == CToken.NAME
                        ? !(inDirective && lexer.spells("defined"))
                        : defined >= 0 && outline.start(defined) == lexer.start() && token != CToken.OPERATOR;
                tokens.add(lexer.start(), lexer.end(), isName ? TokenClass.IDENTIFIER : TokenClass.KEYWORD);
                name = isName ? new String(text, lexer.start(), lexer.end() - lexer.start(), UTF_8) : "";
                bindings.add(!isName ? Bindings.UNKNOWN : defined >= 0 ? new Binding.Defines(defined) : use(name));
            } else if (token <= CToken.NUMBER && token != CToken.END_OF_DIRECTIVE) {
                tokens.add(lexer.start(), lexer.end(), classOf(token));
                bindings.add(Bindings.UNKNOWN);
            }
            if (token != CToken.COMMENT) {
                follow(token, name);
            }
        }
        return new Syntax(outline, tokens, bindings);
    }

    private static TokenClass classOf(int token) {
        return switch (token) {
            case CToken.COMMENT -> TokenClass.COMMENT;
            case CToken.STRING -> TokenClass.STRING;
            case CToken.HEADER_NAME -> TokenClass.HEADER_NAME;
            case CToken.DIRECTIVE -> TokenClass.DIRECTIVE;
            default -> TokenClass.NUMBER;
        };
    }

    /** The definition whose name holds the token, or -1. */
    private int definitionHere() {
        while (nextDefinition < outline.size() && outline.end(nextDefinition) <= lexer.start()) {
            nextDefinition++;
        }
        return nextDefinition < outline.size() && outline.start(nextDefinition) <= lexer.start() ? nextDefinition : -1;
    }

    private Binding use(String name) {
        int offset = lexer.start();
        visible.moveTo(offset);
        boolean afterThis = previous == CToken.ARROW && beforePrevious == CToken.THIS;
        boolean afterAccess = !afterThis && (previous == CToken.DOT || previous == CToken.ARROW);
        int definition = visible.macroParameter(name);
        if (definition < 0 && !afterAccess && previous != CToken.SCOPE) {
            definition = afterThis || isInitialisedMember(offset) ? visible.member(name) : unqualified(name);
        }
        if (definition >= 0) {
            return new Binding.Scoped(definition);
        }
        return new Binding.Free(visible.enclosingClass(), previous == CToken.SCOPE ? path : "", afterAccess);
    }

    private int unqualified(String name) {
        if (previous == CToken.GOTO) {
            return visible.label(name);
        }
        // Tags have names of their own: `struct page *page`.
        if (CToken.isTag(previous)) {
            return -1;
        }
        int definition = visible.local(name);
        if (definition < 0) {
            definition = visible.member(name);
        }
        // `&&done` takes a label's address.
        return definition < 0
                        && previous == CToken.AND
                        && beforePrevious != CToken.NAME
                        && beforePrevious != CToken.CLOSE_PAREN
                ? visible.label(name)
                : definition;
    }

    private boolean isInitialisedMember(int offset) {
        int index = initialisedMembers.floor(offset, 1);
        return index >= 0 && initialisedMembers.get(index) == offset;
    }

    /** Keeps track of the qualified name being written, through template arguments as in {@code a::b<c>::d}. */
    private void follow(int token, String name) {
        switch (token) {
            case CToken.NAME -> {
                boolean continues = previous == CToken.SCOPE && !path.isEmpty() && path.length() < LONGEST_QUALIFIER;
                path = name.length() > LONGEST_QUALIFIER ? "" : continues ? path + "::" + name : name;
            }
            case CToken.SCOPE -> {}
            case CToken.LESS -> {
                if (openTemplates < DEEPEST_TEMPLATE) {
                    templates[openTemplates++] = path;
                }
                path = "";
            }
            case CToken.GREATER -> path = openTemplates > 0 ? templates[--openTemplates] : "";
            case CToken.SEMICOLON, CToken.OPEN_BRACE, CToken.CLOSE_BRACE -> {
                openTemplates = 0;
                path = "";
            }
            default -> path = "";
        }
        beforePrevious = previous;
        previous = token;
    }
}
