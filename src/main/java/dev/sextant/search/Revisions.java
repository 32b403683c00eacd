package dev.sextant.search;

import dev.sextant.model.Failure;
import dev.sextant.model.Words;
import dev.sextant.query.Query;
import dev.sextant.query.StringPattern;
import dev.sextant.store.Revision;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The published revisions that a caller may see, and which of them a request means. */
public record Revisions(List<Revision> all) {
    private static final int NAMES_LISTED = 20;

    /** A project's, the default one first. */
    public List<Revision> of(String project) {
        return all.stream().filter(it -> it.project().equals(project)).toList();
    }

    /** The revision with this name or commit: the project's or, if no such project is given, each one's that has it. */
    public List<Revision> named(String name, @Nullable String project) {
        // A work tree may differ from its commit, so a branch or tag at that commit goes before it.
        Comparator<Revision> best = Comparator.comparing(
                        (Revision it) -> !it.label().equals(name))
                .thenComparing(it -> !it.label().equals(name) && it.origin().isOnDisk());
        Map<String, Revision> byProject = new TreeMap<>();
        for (Revision revision : within(project)) {
            if (revision.answersTo(name)) {
                byProject.merge(revision.project(), revision, BinaryOperator.minBy(best));
            }
        }
        return List.copyOf(byProject.values());
    }

    /** What is read for a path or a symbol: the {@link #named} revisions, and the other projects' default ones. */
    public Predicate<Revision> at(String name, @Nullable String project) {
        Map<String, String> chosen = required(name, project);
        return revision -> revision.name().equals(chosen.getOrDefault(revision.project(), Revision.DEFAULT));
    }

    /** What a search reads: what its {@code rev:} filters allow, else the revisions of this name, else the default ones. */
    public Predicate<Revision> searchedBy(Query query, @Nullable String name) {
        if (query.namesRevisions()) {
            checkNames(query, true);
            return revision -> mayBe(true, query, revision);
        }
        if (name == null) {
            return Revision::isDefault;
        }
        Map<String, String> chosen = required(name, null);
        return revision -> revision.name().equals(chosen.get(revision.project()));
    }

    static boolean passes(Query.InRevision filter, Revision revision) {
        return filter.pattern().matches(revision.label()) || (filter.exact() && revision.answersTo(filter.typed()));
    }

    /** Whether the query can have this value for some file of the revision. */
    private static boolean mayBe(boolean value, Query query, Revision revision) {
        return switch (query) {
            case Query.All(List<Query> parts) -> mayBe(value, parts, value, revision);
            case Query.Any(List<Query> parts) -> mayBe(value, parts, !value, revision);
            case Query.Not(Query part) -> mayBe(!value, part, revision);
            case Query.InRevision filter -> passes(filter, revision) == value;
            case Query.InProject(StringPattern pattern) -> pattern.matches(revision.project()) == value;
            default -> true;
        };
    }

    private static boolean mayBe(boolean value, List<Query> parts, boolean every, Revision revision) {
        Predicate<Query> may = part -> mayBe(value, part, revision);
        return every ? parts.stream().allMatch(may) : parts.stream().anyMatch(may);
    }

    /** A query that leaves out a branch still makes sense once that branch is gone. */
    private void checkNames(Query query, boolean wanted) {
        switch (query) {
            case Query.All(List<Query> parts) -> parts.forEach(part -> checkNames(part, wanted));
            case Query.Any(List<Query> parts) -> parts.forEach(part -> checkNames(part, wanted));
            case Query.Not(Query part) -> checkNames(part, !wanted);
            case Query.InRevision filter -> {
                if (wanted && all.stream().noneMatch(revision -> passes(filter, revision))) {
                    throw Failure.badInput("no indexed branch or tag matches rev:" + filter.typed() + choices(all));
                }
            }
            default -> {}
        }
    }

    private Map<String, String> required(String name, @Nullable String project) {
        List<Revision> named = named(name, project);
        if (named.isEmpty()) {
            throw Failure.notFound("the revision " + name + " is not indexed" + choices(within(project)));
        }
        return named.stream().collect(Collectors.toMap(Revision::project, Revision::name));
    }

    private List<Revision> within(@Nullable String project) {
        List<Revision> own = project == null ? List.of() : of(project);
        return own.isEmpty() ? all : own;
    }

    private static String choices(List<Revision> revisions) {
        List<String> names = revisions.stream()
                .filter(revision -> revision.origin().top().isPresent())
                .sorted(Comparator.comparing(revision -> !revision.isDefault()))
                .map(Revision::label)
                .distinct()
                .toList();
        if (names.isEmpty()) {
            return "; only a git repository has branches, and `sextant index --branch NAME` adds one";
        }
        int listed = Math.min(names.size(), NAMES_LISTED);
        return "; choose from " + String.join(", ", names.subList(0, listed))
                + (listed < names.size() ? " and " + Words.number(names.size() - listed) + " more" : "")
                + ", or add it with `sextant index --branch`";
    }
}
