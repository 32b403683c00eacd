package dev.sextant.search;

import dev.sextant.model.Deadline;
import dev.sextant.model.FactSet;
import dev.sextant.model.Kind;
import dev.sextant.model.Occurrence;
import dev.sextant.model.Symbol;
import dev.sextant.store.CompiledFile;
import dev.sextant.store.FactTerm;
import dev.sextant.store.FactTerm.Relation;
import dev.sextant.store.IndexedFile;
import dev.sextant.store.Snapshot;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds where a snapshot's compiler facts speak of a symbol, and whether anything uses it. Any thread may ask. */
public record Entities(Snapshot snapshot) {
    private static final Set<FactSet.Trait> CALLED_UNSEEN = Set.of(
            FactSet.Trait.ENTRY_POINT, FactSet.Trait.INCIDENTAL, FactSet.Trait.CONSTRUCTOR, FactSet.Trait.DESTRUCTOR);

    /** Projects join only where just one defines what the others declare or use. */
    public Entity of(Symbol symbol, IndexedFile seenIn) {
        Entity alone = new Entity(symbol, List.of(seenIn.project()), seenIn);
        if (symbol.linkage() != Symbol.Linkage.EXTERNAL || snapshot.manifests().size() == 1) {
            return alone;
        }
        List<String> projects = projectsWith(symbol, Relation.DEFINES);
        return projects.size() == 1
                ? new Entity(
                        symbol,
                        projectsWith(symbol, Relation.DEFINES, Relation.DECLARES, Relation.REFERS_TO, Relation.EXTENDS),
                        seenIn)
                : alone;
    }

    private List<String> projectsWith(Symbol symbol, Relation... relations) {
        return Stream.of(relations)
                .flatMapToInt(relation -> snapshot.facts().files(new FactTerm(relation, symbol.id())).stream())
                .mapToObj(file -> snapshot.file(file).project())
                .distinct()
                .toList();
    }

    /** The files whose facts may have it in that relation, by path. */
    public List<IndexedFile> files(Entity entity, Relation relation) {
        if (entity.isLocal()) {
            return List.of(entity.seenIn());
        }
        return snapshot.byPath(snapshot.facts().files(new FactTerm(relation, entity.id())))
                .filter(file -> entity.projects().contains(file.project()))
                .toList();
    }

    /** Gives, for a file, at least its occurrences of the symbol. */
    public Function<IndexedFile, CompiledFile> occurrences(Entity entity) {
        return entity.isLocal() ? snapshot.facts()::of : snapshot.facts().about(entity.id());
    }

    /** All that its declarations say of it. */
    public FactSet.Description description(Entity entity) {
        FactSet.Description blank = new FactSet.Description(entity.id(), "", "", Set.of(), List.of(), List.of());
        return files(entity, Relation.DESCRIBES).stream()
                .flatMap(file -> snapshot.facts().of(file).description(entity.id()).stream())
                .reduce(blank, FactSet.Description::and);
    }

    /**
     * It has no reference and no textual match, overrides nothing, and is no entry point or destructor. Nor is it a
     * constructor or an operator: system templates and implicit members call those, and leave no facts.
     */
    public boolean isUnreferenced(Entity entity, Deadline deadline) {
        boolean referred = entity.isLocal()
                ? isUsedLocal(entity)
                : !files(entity, Relation.REFERS_TO).isEmpty();
        if (referred || entity.symbol().kind() == Kind.NAMESPACE) { // what is in a namespace is used without naming it
            return false;
        }
        FactSet.Description description = description(entity);
        return description.overrides().isEmpty()
                && Collections.disjoint(description.traits(), CALLED_UNSEEN)
                && !isOperator(entity.symbol().name())
                && new UnseenNames(this, entity, deadline).visitWhile(_ -> false);
    }

    /** One that runs a constructor, as a lock guard does, is there for its effect. */
    private boolean isUsedLocal(Entity local) {
        CompiledFile compiled = snapshot.facts().of(local.seenIn());
        return compiled.isReferredTo(local.id())
                || compiled.occurrencesOf(local.id()).stream()
                        .flatMap(it -> compiled.startingAt(it.line(), it.column()).stream())
                        .anyMatch(it -> it.role() == Occurrence.Role.CALL);
    }

    private static boolean isOperator(String name) {
        return name.startsWith("operator") && !name.chars().allMatch(Character::isJavaIdentifierPart);
    }

    /** How many files refer to what is defined at this place; 0 if no compiler saw a definition there. */
    int filesUsing(IndexedFile file, int line, String name) {
        if (!snapshot.facts().has(file)) {
            return 0;
        }
        CompiledFile compiled = snapshot.facts().of(file);
        return compiled.onLine(line).stream()
                .filter(it -> it.form() == Occurrence.Form.DEFINITION)
                .map(it -> compiled.symbol(it.symbol()))
                .filter(symbol -> symbol.name().equals(name) && symbol.linkage() != Symbol.Linkage.LOCAL)
                .mapToInt(symbol -> files(of(symbol, file), Relation.REFERS_TO).size())
                .max()
                .orElse(0);
    }
}
