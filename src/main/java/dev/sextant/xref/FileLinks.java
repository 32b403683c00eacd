package dev.sextant.xref;

import dev.sextant.model.Kind;
import dev.sextant.syntax.Binding;
import dev.sextant.syntax.Outline;
import dev.sextant.syntax.Syntax;
import java.util.HashSet;
import java.util.Set;

/** Says where a click on each identifier of a file leads, as far as that file tells. It never asks the index. */
public final class FileLinks {
    public sealed interface Link {
        /** To its definition, which is on this line of the same file. */
        record ToLine(int line) implements Link {}

        /** To wherever {@link Xref#destination} finds. */
        enum Resolved implements Link {
            DEFINITION,
            REFERENCES,
            SEVERAL
        }
    }

    private final ParsedFile file;
    private final Syntax syntax;
    private final Outline outline;

    /** Qualified names that the file defines more than once, as overloads and {@code #if} branches do. */
    private final Set<String> repeated = new HashSet<>();

    public FileLinks(ParsedFile file) {
        this.file = file;
        this.syntax = file.syntax();
        this.outline = syntax.outline();
        Set<String> functions = new HashSet<>();
        for (int i = 0; i < outline.size(); i++) {
            if (isCallable(outline.kind(i)) && !outline.isDeclaration(i) && !functions.add(qualifiedName(i))) {
                repeated.add(qualifiedName(i));
            }
        }
    }

    public Link of(int token) {
        return switch (syntax.binding(token)) {
            case Binding.Defines(int definition) ->
                outline.isDeclaration(definition)
                        ? toDefinitionOf(qualifiedName(definition))
                        : Link.Resolved.REFERENCES;
            case Binding.Scoped(int definition) ->
                outline.isDeclaration(definition) || isCallable(outline.kind(definition))
                        ? toDefinitionOf(qualifiedName(definition))
                        : new Link.ToLine(file.positions().line(outline.start(definition)));
            case Binding.Free free when free.afterAccess() || repeated.isEmpty() -> Link.Resolved.DEFINITION;
            case Binding.Free free -> {
                String name =
                        file.slice(syntax.tokens().start(token), syntax.tokens().end(token));
                int scope = syntax.scopeAt(syntax.tokens().start(token));
                String around = scope < 0 ? "" : outline.container(scope);
                boolean several = free.qualifier().isEmpty()
                        ? repeated.contains(name) || repeated.contains(Names.join(around, name))
                        : repeated.contains(Names.join(free.qualifier(), name));
                yield several ? Link.Resolved.SEVERAL : Link.Resolved.DEFINITION;
            }
        };
    }

    private Link toDefinitionOf(String qualifiedName) {
        return repeated.contains(qualifiedName) ? Link.Resolved.SEVERAL : Link.Resolved.DEFINITION;
    }

    private String qualifiedName(int definition) {
        return Names.join(outline.container(definition), file.nameOf(definition));
    }

    private static boolean isCallable(Kind kind) {
        return Family.of(kind) == Family.CALLABLE || kind == Kind.MACRO;
    }
}
