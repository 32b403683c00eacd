package dev.sextant.search;

import dev.sextant.model.Deadline;
import dev.sextant.model.FactSet;
import dev.sextant.model.Occurrence;
import dev.sextant.model.Region;
import dev.sextant.model.Symbol;
import dev.sextant.query.NamePattern;
import dev.sextant.query.Ranges;
import dev.sextant.store.Candidates;
import dev.sextant.store.Chunk;
import dev.sextant.store.ChunkReader;
import dev.sextant.store.CompiledFile;
import dev.sextant.store.FactTerm.Relation;
import dev.sextant.store.IndexedFile;
import dev.sextant.store.Snapshot;
import dev.sextant.syntax.Languages;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A symbol's textual matches: where code spells its name and no compiler says what that means. That is an inactive
 * {@code #if}, an unbuilt or changed file, a macro that was never expanded, or a template never instantiated.
 */
public final class UnseenNames {
    private final Snapshot snapshot;
    private final Entities entities;
    private final Entity entity;
    private final Deadline deadline;
    private final NamePattern name;
    private final ChunkReader reader;
    private final Function<IndexedFile, CompiledFile> occurrences;
    private final Ranges found = new Ranges();

    public UnseenNames(Entities entities, Entity entity, Deadline deadline) {
        this.snapshot = entities.snapshot();
        this.entities = entities;
        this.entity = entity;
        this.deadline = deadline;
        this.name = NamePattern.exact(entity.symbol().name());
        this.reader = snapshot.reader();
        this.occurrences = entities.occurrences(entity);
    }

    /** Visits them by path and place. Returns false if the visitor did, which ends the visit. */
    public boolean visitWhile(Predicate<Spot> visitor) {
        String spelling = entity.symbol().name();
        if (spelling.isEmpty() || !spelling.chars().allMatch(Character::isJavaIdentifierPart)) {
            return true; // an operator, a destructor or an unnamed type
        }
        if (entity.isLocal()) {
            FactSet.Lines reach = reachOfLocal();
            return visit(
                    entity.seenIn(),
                    from -> nextChunkIn(reach, from),
                    spot -> spot.line() < reach.first() || spot.line() > reach.last() || visitor.test(spot));
        }
        Candidates chunks = snapshot.candidates(name.plan());
        return filesInReach(chunks.files())
                .allMatch(file -> visit(file, from -> chunks.nextChunk(file.number(), from), visitor));
    }

    private int nextChunkIn(FactSet.Lines lines, int from) {
        int file = entity.seenIn().number();
        int count = reader.chunkCount(file);
        int chunk = from;
        while (chunk + 1 < count && reader.firstLine(file, chunk + 1) <= lines.first()) {
            chunk++;
        }
        return chunk < count && reader.firstLine(file, chunk) <= lines.last() ? chunk : -1;
    }

    /** From its definition to the end of its function. */
    private FactSet.Lines reachOfLocal() {
        CompiledFile compiled = snapshot.facts().of(entity.seenIn());
        Occurrence first =
                compiled.occurrencesOf(entity.id()).stream().findFirst().orElse(null);
        if (first == null) {
            return new FactSet.Lines(0, 0);
        }
        int last = compiled.occurrencesOf(first.scope()).stream()
                .filter(function -> function.line() <= first.line())
                .mapToInt(Occurrence::endLine)
                .max()
                .orElse(0);
        return new FactSet.Lines(first.line(), Math.max(first.endLine(), last));
    }

    private Stream<IndexedFile> filesInReach(BitSet spelling) {
        if (entity.symbol().linkage() == Symbol.Linkage.FILE) {
            List<IndexedFile> homes = entities.files(entity, Relation.DECLARES);
            if (!homes.isEmpty()
                    && homes.stream()
                            .allMatch(file ->
                                    Languages.isTranslationUnit(file.entry().path()))) {
                return homes.stream().filter(file -> spelling.get(file.number()));
            }
        }
        return snapshot.byPath(spelling)
                .filter(file -> entity.projects().contains(file.project())
                        && file.language()
                                .canName(entity.symbol().kind(), entity.seenIn().language()));
    }

    /** The operator gives the first chunk that is worth reading at or after one, or -1. */
    private boolean visit(IndexedFile file, IntUnaryOperator worthReading, Predicate<Spot> visitor) {
        CompiledFile own = snapshot.facts().has(file) ? occurrences.apply(file) : null;
        for (int next = worthReading.applyAsInt(0); next >= 0; next = worthReading.applyAsInt(next + 1)) {
            deadline.check();
            Chunk chunk = reader.read(file.number(), next);
            found.clear();
            name.findIdentifiers(chunk.text(), 0, chunk.length(), found, deadline);
            Spot.Finder spots = new Spot.Finder(file, chunk);
            for (int i = 0; i < found.size(); i++) {
                if (chunk.labels().regionAt(found.start(i)) == Region.CODE) {
                    Spot spot = spots.at(found.start(i), found.end(i));
                    // Most are the symbol's own, which spares decoding all of the file's facts.
                    boolean seen = own != null
                            && (isSeen(spot, own)
                                    || isSeen(spot, snapshot.facts().of(file)));
                    if (!seen && !visitor.test(spot)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private static boolean isSeen(Spot spot, CompiledFile compiled) {
        return !compiled.startingAt(spot.line(), spot.byteColumn()).isEmpty();
    }
}
