package dev.sextant.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.model.Region;
import dev.sextant.syntax.treesitter.Capture;
import dev.sextant.syntax.treesitter.Match;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Cuts a parsed file into tokens, and binds each identifier by the frames around it. */
final class GrammarBinder {
    private static final int LONGEST_QUALIFIER = 256;

    private final Grammar grammar;
    private final byte[] text;
    private final GrammarOutliner outliner;
    private final Outline outline;
    /** What the query says of the word at an offset. */
    private final Map<Integer, Capture> marks = new HashMap<>();
    /** The ends of the identifiers that hold punctuation, by their starts. */
    private final Map<Integer, Integer> oddWords = new HashMap<>();

    /** For the last part of a name that is one token to its grammar, by its start. */
    private final Map<Integer, String> qualifiers = new HashMap<>();

    private final Tokens tokens = new Tokens();
    private final Bindings bindings = new Bindings();
    private Frame frame;
    private int nextFrame = 1;
    private int nextDefinition;

    /** The last word, and where it ends. */
    private String previous = "";

    private int previousEnd;
    /** The qualified name that ends with the last word, or "" if that is a value. */
    private String path = "";
    /** The last byte before the current token that is neither blank nor in a comment, or -1. */
    private int lastCode = -1;

    GrammarBinder(Grammar grammar, byte[] text, GrammarOutliner outliner, List<Match> uses) {
        this.grammar = grammar;
        this.text = text;
        this.outliner = outliner;
        this.outline = outliner.outline();
        this.frame = outliner.frames().getFirst();
        for (Match match : uses) {
            match.nodes().forEach(this::mark);
        }
    }

    private void mark(Match.Node node) {
        if (node.capture() == Capture.WORD) {
            oddWords.put(node.start(), node.end());
        } else if (node.capture() == Capture.QUALIFIED) {
            int last = Identifiers.lastPart(text, node.start(), node.end());
            oddWords.put(last, node.end());
            qualifiers.put(last, Identifiers.qualifier(text, node.start(), last));
        } else if (node.capture() != Capture.TEST) {
            int start = node.start();
            while (start < node.end() && Identifiers.end(text, start) == start) {
                start++; // a sigil
            }
            if (start < node.end()) {
                marks.merge(start, node.capture(), (a, b) -> a.compareTo(b) > 0 ? a : b);
            }
        }
    }

    Syntax bind() {
        int at = 0;
        for (int span = 0; span < outline.spanCount(); span++) {
            code(at, outline.spanStart(span));
            at = outline.spanEnd(span);
            boolean isString = outline.spanRegion(span) == Region.STRING;
            add(outline.spanStart(span), at, isString ? TokenClass.STRING : TokenClass.COMMENT, Bindings.UNKNOWN);
            lastCode = isString ? -1 : lastCode;
        }
        code(at, text.length);
        return new Syntax(outline, tokens, bindings);
    }

    private void code(int from, int to) {
        for (int at = from; at < to; ) {
            int end = Math.max(token(at, to), at + 1);
            lastCode = Character.isWhitespace(text[at]) ? lastCode : end - 1;
            at = end;
        }
    }

    /** Adds the token that starts here, if any, and returns its end. */
    private int token(int start, int limit) {
        while (nextDefinition < outline.size() && outline.start(nextDefinition) < start) {
            nextDefinition++;
        }
        boolean defines = nextDefinition < outline.size() && outline.start(nextDefinition) == start;
        if (!defines && Identifiers.isDigit(text[start])) {
            int end = Math.min(limit, numberEnd(start));
            add(start, end, TokenClass.NUMBER, Bindings.UNKNOWN);
            return end;
        }
        int end = Math.min(limit, defines ? outline.end(nextDefinition) : wordEnd(start));
        if (end <= start) {
            return start;
        }
        String word = new String(text, start, end - start, UTF_8);
        Capture mark = marks.get(start);
        if (defines && mark == Capture.BORROWED) {
            add(start, end, TokenClass.IDENTIFIER, new Binding.Free("", "", false));
            path = "";
        } else if (defines) {
            add(start, end, TokenClass.IDENTIFIER, new Binding.Defines(nextDefinition));
            path = "";
        } else if (mark == Capture.KEYWORD) {
            add(start, end, TokenClass.KEYWORD, Bindings.UNKNOWN);
            path = "";
        } else {
            Binding binding = use(word, start, end, mark);
            add(start, end, TokenClass.IDENTIFIER, binding);
            path = pathEndingWith(word, binding);
        }
        previous = word;
        previousEnd = end;
        return end;
    }

    private int wordEnd(int start) {
        Integer odd = oddWords.isEmpty() ? null : oddWords.get(start);
        return odd != null ? odd : Identifiers.end(text, start);
    }

    private int numberEnd(int start) {
        int end = Identifiers.end(text, start);
        boolean fraction = end + 1 < text.length && text[end] == '.' && Identifiers.isDigit(text[end + 1]);
        return fraction ? Identifiers.end(text, end + 1) : end;
    }

    private void add(int start, int end, TokenClass type, Binding binding) {
        if (!tokens.isFull()) {
            tokens.add(start, end, type);
            bindings.add(binding);
        }
    }

    private Binding use(String word, int start, int end, @Nullable Capture mark) {
        moveTo(start);
        Frame type = frame.enclosingType;
        String enclosing = type == null ? "" : outliner.containerOf(type);
        boolean called = end < text.length && text[end] == '(';
        String accessor = accessorBefore();
        boolean followsWord = !accessor.isEmpty() && lastCode + 1 - accessor.length() == previousEnd;
        if (!qualifiers.getOrDefault(start, "").isEmpty()) {
            return new Binding.Free(enclosing, qualifiers.getOrDefault(start, ""), false);
        }
        int row;
        if (mark == Capture.OWN
                || (followsWord && type != null && grammar.selves().contains(previous))) {
            row = frame.members.row(word, called);
            if (row == Definitions.NONE && !grammar.bareMembers()) {
                return new Binding.Free(enclosing, "", true);
            }
        } else if (!accessor.isEmpty() || mark == Capture.KEY) {
            // With a dot, only the capital tells a type from a value.
            boolean qualified = followsWord
                    && !path.isEmpty()
                    && (accessor.startsWith("::") || Character.isUpperCase(previous.codePointAt(0)));
            return new Binding.Free(enclosing, qualified ? path : "", !qualified);
        } else if (mark == Capture.GOTO) {
            Declared label = frame.body.visible(Frame.labelKey(word), start);
            row = label == null ? Definitions.NONE : label.row;
        } else {
            row = unqualified(word, start, called, mark != Capture.NONLOCAL);
        }
        return row == Definitions.NONE ? new Binding.Free(enclosing, "", false) : new Binding.Scoped(row);
    }

    private int unqualified(String word, int offset, boolean called, boolean mayBeLocal) {
        Frame outer = frame;
        for (int steps = 0; outer != null && steps < Frame.FARTHEST; steps++, outer = outer.parent) {
            Declared name = outer.visible(word, offset);
            if (name != null
                    && name.row != Definitions.NONE
                    && (name.kind.isLocal() ? mayBeLocal : outer.isInFunction())) {
                return name.row;
            }
            if (outer.sort == Frame.Sort.TYPE && grammar.bareMembers() && outer.members.has(word)) {
                return outer.members.row(word, called);
            }
        }
        return Definitions.NONE;
    }

    private void moveTo(int offset) {
        List<Frame> frames = outliner.frames();
        while (nextFrame < frames.size() && frames.get(nextFrame).start <= offset) {
            frame = frames.get(nextFrame++);
        }
        while (frame.end <= offset) {
            frame = Objects.requireNonNull(frame.parent);
        }
    }

    /** A range's or a spread's dots are none. */
    private String accessorBefore() {
        for (String accessor : grammar.accessors()) {
            int start = lastCode + 1 - accessor.length();
            if (start >= 0
                    && text[lastCode] == accessor.charAt(accessor.length() - 1)
                    && accessor.equals(new String(text, start, accessor.length(), UTF_8))
                    && (start == 0 || text[start - 1] != text[start])) {
                return accessor;
            }
        }
        return "";
    }

    private String pathEndingWith(String word, Binding binding) {
        String qualified = switch (binding) {
            case Binding.Free free when !free.qualifier().isEmpty() -> free.qualifier() + "::" + word;
            case Binding.Scoped(int row) when outline.kind(row).isLocal() -> "";
            default -> word;
        };
        return qualified.length() > LONGEST_QUALIFIER ? "" : qualified;
    }
}
