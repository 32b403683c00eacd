package dev.sextant.query;

import java.util.List;

/** Keeps the alternatives of a query that have no {@code rev:} to the default branches, where others have one. */
final class RevisionScope {
    private static final Query DEFAULT_BRANCH = new Query.InRevision(StringPattern.equalTo("HEAD"), "HEAD", true);

    private RevisionScope() {}

    static Query of(Query query) {
        return query.namesRevisions() ? confined(query) : query;
    }

    private static Query confined(Query query) {
        if (!query.namesRevisions()) {
            return new Query.All(List.of(DEFAULT_BRANCH, query));
        }
        return switch (query) {
            case Query.Any(List<Query> parts) ->
                new Query.Any(parts.stream().map(RevisionScope::confined).toList());
            case Query.All(List<Query> parts)
            when !alwaysNamesOne(query) ->
                new Query.All(parts.stream().map(RevisionScope::of).toList());
            default -> query;
        };
    }

    private static boolean alwaysNamesOne(Query query) {
        return switch (query) {
            case Query.Any(List<Query> parts) -> parts.stream().allMatch(RevisionScope::alwaysNamesOne);
            case Query.All(List<Query> parts) -> parts.stream().anyMatch(RevisionScope::alwaysNamesOne);
            default -> query.namesRevisions();
        };
    }
}
