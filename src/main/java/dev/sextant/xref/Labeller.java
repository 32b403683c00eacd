package dev.sextant.xref;

import dev.sextant.search.FileMatches;
import dev.sextant.search.Line;
import dev.sextant.search.Match;
import dev.sextant.store.Snapshot;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Says which symbol each match of a search means. It serves one request, and looks each name up once. */
public final class Labeller {
    /** Each new name costs a search. Past this time, further matches get the label of their spelling. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final Snapshot snapshot;
    private final ParsedFiles files;
    private final Occurrences occurrences;
    private final long start = System.nanoTime();

    Labeller(Snapshot snapshot, ParsedFiles files, Occurrences occurrences) {
        this.snapshot = snapshot;
        this.files = files;
        this.occurrences = occurrences;
    }

    /** By {@link Match#position}. A match that starts in no identifier, such as one in a comment, has no label. */
    public Map<Integer, SymbolLabel> label(FileMatches found) {
        if (found.lines().isEmpty()) {
            return Map.of();
        }
        return files.read(snapshot, found.file(), parsed -> {
            FileNames names = new FileNames(parsed, occurrences::candidates);
            Map<SymbolId, SymbolLabel> known = new HashMap<>();
            Map<Integer, SymbolLabel> labels = new HashMap<>();
            for (Line line : found.lines()) {
                for (Match match : line.matches()) {
                    int token = parsed.identifierAt(match.position());
                    if (token >= 0) {
                        boolean patient = System.nanoTime() - start < PATIENCE.toNanos();
                        SymbolLabel label = (patient ? names.likeliest(token) : Meaning.UNKNOWN)
                                .sole()
                                .map(symbol -> known.computeIfAbsent(symbol.id(), _ -> SymbolLabel.of(symbol)))
                                .orElseGet(() -> SymbolLabel.spelling(names.spelling(token)));
                        labels.put(match.position(), label);
                    }
                }
            }
            return labels;
        });
    }
}
