package dev.sextant.xref;

import dev.sextant.model.Kind;
import dev.sextant.query.NamePattern;
import dev.sextant.query.Query;
import dev.sextant.search.FileMatches;
import dev.sextant.search.Line;
import dev.sextant.search.Match;
import dev.sextant.search.Search;
import dev.sextant.search.SearchRequest;
import dev.sextant.search.SearchSummary;
import dev.sextant.store.IndexedFile;
import dev.sextant.store.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks the index where names stand, for one request, and remembers the first limit that left something out. */
final class Occurrences {
    private static final int DEFINITIONS_OF_A_NAME = 50_000;
    private static final int LINES_OF_A_FILE = 100_000;
    private static final Query.Narrowing NOT_LOCAL = new Query.Narrowing(
            Stream.of(Kind.values()).filter(kind -> !kind.isLocal()).collect(Collectors.toUnmodifiableSet()), Set.of());

    private final Search search;
    private final Snapshot snapshot;
    private final Map<String, Candidates> byName = new HashMap<>();
    private int definitionsHeld;
    private @Nullable String stopped;

    Occurrences(Search search, Snapshot snapshot) {
        this.search = search;
        this.snapshot = snapshot;
    }

    Candidates candidates(String name) {
        Candidates candidates = byName.get(name);
        if (candidates == null) {
            List<Definition> definitions = definitions(name);
            definitionsHeld += definitions.size();
            if (definitionsHeld > 2 * DEFINITIONS_OF_A_NAME) {
                byName.clear();
                definitionsHeld = definitions.size();
            }
            candidates = new Candidates(name, definitions);
            byName.put(name, candidates);
        }
        return candidates;
    }

    private List<Definition> definitions(String name) {
        List<Definition> definitions = new ArrayList<>();
        run(SearchRequest.of(new Query.Definitions(NamePattern.exact(name), NOT_LOCAL)), found -> {
            String path = found.file().path();
            for (Line line : found.lines()) {
                for (Match match : line.matches()) {
                    var defined = match.definition();
                    if (definitions.size() == DEFINITIONS_OF_A_NAME) {
                        stop("the limit of " + DEFINITIONS_OF_A_NAME + " definitions of one name");
                    } else if (defined != null) {
                        definitions.add(new Definition(
                                site(path, line, match),
                                found.file().language(),
                                found.file().entry().role(),
                                match.position(),
                                defined.kind(),
                                defined.container(),
                                defined.declaration(),
                                defined.fileLocal()));
                    }
                }
            }
        });
        return definitions;
    }

    /** Every file, or just the one given, that has the name as an identifier. They come in any order. */
    void forEachFileUsing(String name, @Nullable IndexedFile only, Consumer<FileMatches> visitor) {
        SearchRequest request = SearchRequest.of(new Query.References(NamePattern.exact(name), Query.Narrowing.NONE));
        run(only == null ? request : request.inFile(only), visitor);
    }

    private void run(SearchRequest request, Consumer<FileMatches> visitor) {
        SearchSummary summary =
                search.run(snapshot, request.withLimit(SearchRequest.ALL).withLines(LINES_OF_A_FILE), found -> {
                    if (found.matchingLines() > found.lines().size()) {
                        stop("the limit of " + LINES_OF_A_FILE + " lines of one file");
                    }
                    visitor.accept(found);
                });
        if (summary.stopped() != null) {
            stop(summary.stopped());
        }
    }

    void stop(String limit) {
        stopped = Objects.requireNonNullElse(stopped, limit);
    }

    @Nullable
    String stopped() {
        return stopped;
    }

    static int column(Line line, Match match) {
        return line.offset() + match.start() + 1;
    }

    static Site site(String path, Line line, Match match) {
        String scope = line.scope();
        Site site = Site.of(
                path, line.number(), column(line, match), match.end() - match.start(), line.text(), line.offset());
        return scope == null ? site : site.in(scope, SymbolId.function(path, line.scopeContainer(), scope));
    }
}
