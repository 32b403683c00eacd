package dev.sextant.syntax;

import dev.sextant.model.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the token that each tag names, as ctags gives only a line. A tag in a comment or a string has none. */
final class TagPlacer {
    private static final Pattern SEPARATOR = Pattern.compile("[.:\\\\/]+");
    private static final Set<Kind> ROUTINES = Set.of(Kind.FUNCTION, Kind.METHOD);
    private static final Set<Kind> CLASSES = Set.of(Kind.CLASS, Kind.STRUCT, Kind.INTERFACE, Kind.ENUM);

    /** A parser may give the line on which a definition starts, or that on which its heading ends. */
    private static final int[] NEARBY_LINES = {0, 1, -1, 2, -2};

    private final LexedText text;
    private final Lexicon lexicon;

    /** For the lines around the current tag: the first identifier of each spelling. */
    private final Map<Integer, Map<String, Integer>> namesByLine = new HashMap<>();

    TagPlacer(LexedText text, Lexicon lexicon) {
        this.text = text;
        this.lexicon = lexicon;
    }

    List<NamedToken> place(List<Tag> tags) {
        List<NamedToken> placed = new ArrayList<>();
        for (Tag tag : tags.stream().sorted(Comparator.comparingInt(Tag::line)).toList()) {
            namesByLine.keySet().removeIf(line -> line < tag.line() - 2);
            TagKinds.Meaning meaning =
                    TagKinds.of(lexicon.ctagsKind(tag.kind())).orElse(null);
            if (meaning == null) {
                continue;
            }
            List<String> container = parts(tag.scope());
            int token = find(tag.name(), tag.line());
            List<String> name = parts(tag.name());
            if (token < 0 && !name.isEmpty()) {
                token = find(name.removeLast(), tag.line());
                container.addAll(name);
            }
            if (token >= 0) {
                Kind kind = kindWithin(meaning.kind(), tag.scopeKind());
                String qualifier = kind.isLocal() ? "" : String.join("::", container);
                placed.add(new NamedToken(token, kind, meaning.declaration(), qualifier, tag.endLine()));
            }
        }
        return placed;
    }

    /** Less sigils, and the names that ctags makes up for what has none. */
    private static List<String> parts(String qualified) {
        return new ArrayList<>(Arrays.stream(SEPARATOR.split(qualified, -1))
                .map(part -> part.startsWith("$") || part.startsWith("@") ? part.substring(1) : part)
                .filter(part -> !part.isEmpty() && !part.startsWith("__anon") && !part.startsWith("Anonymous"))
                .toList());
    }

    private Kind kindWithin(Kind kind, String scopeKind) {
        Kind outer = TagKinds.of(lexicon.ctagsKind(scopeKind))
                .map(TagKinds.Meaning::kind)
                .orElse(Kind.NAMESPACE);
        if (kind == Kind.VARIABLE && ROUTINES.contains(outer)) {
            return Kind.LOCAL;
        }
        if (CLASSES.contains(outer)) {
            return kind == Kind.FUNCTION ? Kind.METHOD : kind == Kind.VARIABLE ? Kind.MEMBER : kind;
        }
        return kind;
    }

    private int find(String name, int line) {
        for (int distance : NEARBY_LINES) {
            int near = line + distance;
            if (near >= 1 && near <= text.lineCount()) {
                Integer token = namesByLine.computeIfAbsent(near, this::names).get(text.key(name));
                if (token != null) {
                    return token;
                }
            }
        }
        return -1;
    }

    private Map<String, Integer> names(int line) {
        Map<String, Integer> names = new HashMap<>();
        int end = text.tokenFrom(text.lineStart(line + 1));
        for (int token = text.tokenFrom(text.lineStart(line)); token < end; token++) {
            if (text.tokens.type(token) == TokenClass.IDENTIFIER) {
                names.putIfAbsent(text.key(token), token);
            }
        }
        return names;
    }
}
