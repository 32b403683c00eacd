package dev.sextant.xref;

import dev.sextant.model.Kind;
import dev.sextant.model.Occurrence;
import dev.sextant.model.Symbol;
import dev.sextant.store.IndexedFile;
import dev.sextant.store.Snapshot;
import dev.sextant.syntax.Binding;
import dev.sextant.syntax.Outline;
import dev.sextant.syntax.Syntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says where a click on each name in a file leads: by its compiler facts, and elsewhere as far as the file tells. */
public final class FileLinks {
    public sealed interface Link {
        /** To its definition, which is on this line of the same file. */
        record ToLine(int line) implements Link {}

        /** To the symbols of this name, from a text that the index does not hold. */
        record Spelt(String name) implements Link {}

        /** To the files whose paths end so, from such a text. */
        record ToFilesNamed(String name) implements Link {}

        /** To wherever {@link Xref#destination} finds. */
        enum Resolved implements Link {
            DEFINITION,
            REFERENCES,
            SEVERAL,
            UNREFERENCED
        }
    }

    /** A link on text that is no identifier: an overloaded operator, or the colon of a range {@code for}. */
    public record Sign(int start, int end, Link link) {}

    private final ParsedFile file;
    private final @Nullable CompiledLinks compiled;
    private final boolean indexed;
    private final Syntax syntax;
    private final Outline outline;

    /** Qualified names that the file defines more than once, as overloads and {@code #if} branches do. */
    private final Set<String> repeated = new HashSet<>();

    private final Map<String, Map<Long, Integer>> namesakes = new HashMap<>();

    public FileLinks(Snapshot snapshot, IndexedFile indexed, ParsedFile file) {
        this(file, snapshot.facts().has(indexed) ? new CompiledLinks(snapshot, indexed) : null, true);
    }

    /** For a text that the index does not hold. */
    public FileLinks(ParsedFile file) {
        this(file, null, false);
    }

    private FileLinks(ParsedFile file, @Nullable CompiledLinks compiled, boolean indexed) {
        this.compiled = compiled;
        this.indexed = indexed;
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

    /** The token is an identifier on that line, which starts at that offset. */
    public Link of(int token, int line, int lineStart) {
        if (!indexed) {
            return guess(token) instanceof Link.ToLine near ? near : new Link.Spelt(spelling(token));
        }
        return compiled == null
                ? guess(token)
                : compiled.at(line, syntax.tokens().start(token) - lineStart + 1)
                        .orElseGet(() -> guess(token));
    }

    /**
     * Tells apart the symbols of one spelling: 0 for the first that is asked about, 1 for the next. Without a compiler,
     * each argument and local is its own symbol, and all other names of one spelling are taken for one.
     *
     * @param start the offset of the name or sign, on that line, which starts at that offset
     */
    public int namesake(String spelling, int start, int line, int lineStart) {
        long symbol = compiled == null ? Symbol.NONE : compiled.symbolAt(line, start - lineStart + 1);
        Map<Long, Integer> known = namesakes.computeIfAbsent(spelling, _ -> new HashMap<>());
        int next = known.size();
        return known.computeIfAbsent(symbol == Symbol.NONE ? localAt(start) : symbol, _ -> next);
    }

    /** Its definition's index in the outline, or -1 if the name is no argument or local. */
    private int localAt(int offset) {
        int token = file.identifierAt(offset);
        int definition = token < 0
                ? -1
                : switch (syntax.binding(token)) {
                    case Binding.Defines(int defined) -> defined;
                    case Binding.Scoped(int used) -> used;
                    case Binding.Free _ -> -1;
                };
        return definition >= 0 && outline.kind(definition).isLocal() ? definition : -1;
    }

    /** The token is the name of an included file. */
    public Link ofInclude(int token) {
        return indexed
                ? Link.Resolved.DEFINITION
                : new Link.ToFilesNamed(Includes.normalised(
                        spelling(token).replace("\"", "").replace("<", "").replace(">", "")));
    }

    private String spelling(int token) {
        return file.slice(syntax.tokens().start(token), syntax.tokens().end(token));
    }

    /** Those within a line's first bytes, in order and disjoint. */
    public List<Sign> signs(int line, int lineStart, int end) {
        if (compiled == null) {
            return List.of();
        }
        List<Sign> signs = new ArrayList<>();
        int free = lineStart;
        for (Occurrence it : compiled.onLine(line)) {
            int start = lineStart + it.column() - 1;
            int stop = start + it.length();
            if (start >= free
                    && start < stop
                    && stop <= end
                    && (!it.implicit() || file.text()[start] == ':')
                    && file.identifierAt(stop - 1) < 0) {
                signs.add(new Sign(start, stop, compiled.at(line, it.column()).orElseThrow()));
                free = stop;
            }
        }
        return signs;
    }

    private Link guess(int token) {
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
                String name = spelling(token);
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
