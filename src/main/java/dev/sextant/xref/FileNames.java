package dev.sextant.xref;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.model.FileRole;
import dev.sextant.syntax.Binding;
import dev.sextant.syntax.Outline;
import dev.sextant.syntax.Syntax;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Gives the identifiers of one parsed file their meanings: by its own scopes first, then by the index's definitions. */
final class FileNames {
    private static final int CONTEXT_BYTES = 16;
    private static final int LONGEST_CHAIN = 4;

    private record Use(String name, Usage usage) {}

    private final ParsedFile file;
    private final Syntax syntax;
    private final Function<String, Candidates> lookUp;
    private final Map<Use, Meaning> uses = new HashMap<>();
    private final Map<String, Visible> visibleByName = new HashMap<>();
    private final Map<String, Map<Integer, Candidate>> localsByName = new HashMap<>();

    FileNames(ParsedFile file, Function<String, Candidates> lookUp) {
        this.file = file;
        this.syntax = file.syntax();
        this.lookUp = lookUp;
    }

    /** The whole name that the token is a part of, such as {@code ~Table}. */
    String spelling(int token) {
        return syntax.binding(token) instanceof Binding.Defines(int definition)
                ? file.nameOf(definition)
                : file.slice(syntax.tokens().start(token), syntax.tokens().end(token));
    }

    Meaning meaning(int token) {
        return switch (syntax.binding(token)) {
            case Binding.Defines(int definition) -> definedBy(definition);
            case Binding.Scoped(int definition) ->
                symbol(definition).map(Meaning::byScope).orElse(Meaning.UNKNOWN);
            case Binding.Free free -> {
                String name = spelling(token);
                yield file.language().holdsCode()
                        ? uses.computeIfAbsent(
                                new Use(name, usage(token, free)),
                                use -> visible(name).ofUse(file.path(), use.usage()))
                        : visible(name).ofWord();
            }
        };
    }

    /**
     * The meaning, except that {@code box->side} is taken for the member of the type that {@code box} is declared with.
     * That is too costly to work out for every use of a name, so lists of references do without it.
     */
    Meaning likeliest(int token) {
        return likeliest(token, LONGEST_CHAIN);
    }

    private Meaning likeliest(int token, int steps) {
        Meaning meaning = meaning(token);
        if (steps == 0 || !meaning.likely().isEmpty() || meaning.possible().size() < 2) {
            return meaning;
        }
        return Receiver.before(file, token)
                .flatMap(receiver ->
                        likeliest(receiver.token(), steps - 1).sole().map(receiver::typeOf))
                .map(type -> meaning.inClass(type, file.path()))
                .orElse(meaning);
    }

    private Visible visible(String name) {
        return visibleByName.computeIfAbsent(name, _ -> lookUp.apply(name).visibleFrom(file.path(), file.language()));
    }

    Meaning definedBy(int definition) {
        return symbol(definition).map(Meaning::definitionOf).orElse(Meaning.UNKNOWN);
    }

    Optional<Candidate> local(SymbolId id) {
        return locals(id.name()).values().stream()
                .filter(local -> local.id().equals(id))
                .findFirst();
    }

    private Optional<Candidate> symbol(int definition) {
        String name = file.nameOf(definition);
        return syntax.outline().kind(definition).isLocal()
                ? Optional.ofNullable(locals(name).get(definition))
                : lookUp.apply(name).definedAt(file.path(), syntax.outline().start(definition));
    }

    private Usage usage(int token, Binding.Free free) {
        int start = syntax.tokens().start(token);
        int end = syntax.tokens().end(token);
        String before = file.slice(file.lineStartNear(start, CONTEXT_BYTES), start);
        String after = file.slice(end, file.lineEndNear(end, CONTEXT_BYTES));
        int scope = syntax.scopeAt(start);
        return new Usage(
                free.enclosingClass().isEmpty() && scope >= 0
                        ? syntax.outline().container(scope)
                        : free.enclosingClass(),
                free.qualifier(),
                free.afterAccess(),
                Usage.isTagged(before, before.length()),
                Usage.isCalled(after, 0));
    }

    /** The file's arguments, locals and labels of one name, by their index in the outline. */
    private Map<Integer, Candidate> locals(String name) {
        return localsByName.computeIfAbsent(name, _ -> {
            byte[] spelling = name.getBytes(UTF_8);
            Outline outline = syntax.outline();
            Map<String, Integer> seenInFunction = new HashMap<>();
            Map<Integer, Candidate> locals = new LinkedHashMap<>();
            for (int i = 0; i < outline.size(); i++) {
                int start = outline.start(i);
                if (outline.kind(i).isLocal()
                        && Arrays.equals(file.text(), start, outline.end(i), spelling, 0, spelling.length)) {
                    int scope = syntax.scopeAt(start);
                    String function = scope < 0 ? "" : Names.join(outline.container(scope), file.nameOf(scope));
                    int ordinal = seenInFunction.merge(function, 1, Integer::sum) - 1;
                    Definition definition = new Definition(
                            file.site(start, outline.end(i)),
                            file.language(),
                            FileRole.SOURCE,
                            start,
                            outline.kind(i),
                            "",
                            false,
                            true);
                    SymbolId id = new SymbolId(Family.LOCAL, file.path(), function, name, ordinal);
                    locals.put(i, Candidate.local(id, definition));
                }
            }
            return locals;
        });
    }
}
