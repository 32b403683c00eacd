package dev.sextant.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import java.util.stream.IntStream;

/** Says what the syntax tier found in a text, in the words of a fixture's markers. */
final class Claims {
    private final byte[] text;
    private final Syntax syntax;

    Claims(Language language, byte[] text) {
        this.text = text;
        this.syntax = language.syntax(text);
    }

    Syntax syntax() {
        return syntax;
    }

    /** Such as {@code static function} or {@code declared method in Shape}. */
    String definition(int i) {
        Outline outline = syntax.outline();
        return (outline.isDeclaration(i) ? "declared " : "")
                + (outline.isFileLocal(i) ? "static " : "")
                + outline.kind(i).label()
                + (outline.container(i).isEmpty() ? "" : " in " + outline.container(i));
    }

    /** Such as {@code in draw()}. */
    String scope(int offset) {
        int function = syntax.scopeAt(offset);
        return function < 0 ? "in no function" : "in " + name(function) + "()";
    }

    /** {@code means local 2} is the file's second definition of that spelling; {@code free} is none in the file. */
    String use(int offset) {
        TokenClass type = syntax.tokens().type(syntax.tokens().at(offset));
        if (type != TokenClass.IDENTIFIER) {
            return type.name().toLowerCase(Locale.ROOT);
        }
        return switch (syntax.binding(syntax.tokens().at(offset))) {
            case Binding.Defines(int i) -> definition(i);
            case Binding.Scoped(int i) -> "means " + syntax.outline().kind(i).label() + " " + rank(i);
            case Binding.Free(String enclosingClass, String qualifier, boolean afterAccess) ->
                "free"
                        + (afterAccess ? " member" : "")
                        + (qualifier.isEmpty() ? "" : " of " + qualifier)
                        + (enclosingClass.isEmpty() ? "" : " in " + enclosingClass);
        };
    }

    private long rank(int definition) {
        return IntStream.rangeClosed(0, definition)
                .filter(i -> name(i).equals(name(definition)))
                .count();
    }

    String name(int i) {
        return slice(syntax.outline().start(i), syntax.outline().end(i));
    }

    String slice(int start, int end) {
        return new String(text, start, end - start, UTF_8);
    }

    /** The line that holds an offset, with a mark there. */
    String place(int offset) {
        String before = slice(0, offset);
        return before.substring(before.lastIndexOf('\n') + 1) + "‸"
                + slice(offset, text.length).lines().findFirst().orElse("");
    }
}
