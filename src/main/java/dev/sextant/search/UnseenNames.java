package dev.sextant.search;

import dev.sextant.model.Deadline;
import dev.sextant.model.FactSet;
import dev.sextant.model.Occurrence;
import dev.sextant.model.Region;
import dev.sextant.model.Symbol;
import dev.sextant.query.NamePattern;
import dev.sextant.query.Ranges;
import dev.sextant.source.Roles;
import dev.sextant.store.Candidates;
import dev.sextant.store.Chunk;
import dev.sextant.store.ChunkReader;
import dev.sextant.store.CompiledFile;
import dev.sextant.store.FactTerm.Relation;
import dev.sextant.store.IndexedFile;
import dev.sextant.store.Snapshot;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;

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
    private final Ranges found = new Ranges();

    public UnseenNames(Entities entities, Entity entity, Deadline deadline) {
        this.snapshot = entities.snapshot();
        this.entities = entities;
        this.entity = entity;
        this.deadline = deadline;
        this.name = NamePattern.exact(entity.symbol().name());
        this.reader = snapshot.reader();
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
                    chunk -> chunk,
                    spot -> spot.line() < reach.first() || spot.line() > reach.last() || visitor.test(spot));
        }
        Candidates chunks = snapshot.candidates(name.plan());
        for (IndexedFile file : filesInReach(chunks.files())) {
            if (!visit(file, from -> chunks.nextChunk(file.number(), from), visitor)) {
                return false;
            }
        }
        return true;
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

    private List<IndexedFile> filesInReach(BitSet spelling) {
        if (entity.symbol().linkage() == Symbol.Linkage.FILE) {
            List<IndexedFile> homes = entities.files(entity, Relation.DECLARES);
            if (!homes.isEmpty()
                    && homes.stream()
                            .allMatch(
                                    file -> Roles.isTranslationUnit(file.entry().path()))) {
                return homes;
            }
        }
        return spelling.stream()
                .mapToObj(snapshot::file)
                .filter(file -> entity.projects().contains(file.project())
                        && Roles.holdsCode(file.entry().language()))
                .sorted(Entities.BY_PATH)
                .toList();
    }

    /** The operator gives the first chunk that is worth reading at or after one, or -1. */
    private boolean visit(IndexedFile file, IntUnaryOperator worthReading, Predicate<Spot> visitor) {
        int count = reader.chunkCount(file.number());
        CompiledFile compiled = snapshot.facts().has(file) ? snapshot.facts().of(file) : null;
        for (int next = worthReading.applyAsInt(0);
                next >= 0 && next < count;
                next = worthReading.applyAsInt(next + 1)) {
            deadline.check();
            Chunk chunk = reader.read(file.number(), next);
            found.clear();
            name.findIdentifiers(chunk.text(), 0, chunk.length(), found, deadline);
            Spot.Finder spots = new Spot.Finder(file, chunk);
            for (int i = 0; i < found.size(); i++) {
                if (chunk.labels().regionAt(found.start(i)) == Region.CODE) {
                    Spot spot = spots.at(found.start(i), found.end(i));
                    boolean seen = compiled != null
                            && !compiled.startingAt(spot.line(), spot.byteColumn())
                                    .isEmpty();
                    if (!seen && !visitor.test(spot)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }
}
