package dev.sextant.search;

import dev.sextant.query.Ranges;
import dev.sextant.store.ChunkReader;
import dev.sextant.store.CommitBlock;
import dev.sextant.store.Commits;
import dev.sextant.store.IndexedFile;
import dev.sextant.store.Manifest;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Lists the commits that made files match, for one thread. */
final class CommitCollector {
    /** A commit may have changed every file of an answer, and is read once for all of them. */
    private static final int COMMITS_KEPT = 4096;

    /** How many matched, and the newest of them. */
    record Found(int count, List<CommitMatch> newest) {
        static final Found NONE = new Found(0, List.of());
    }

    private record Asked(HistorySearch.Hit hit, Set<HistorySearch> terms) {}

    private final Commits commits;
    private final ChunkReader reader;
    private final int limit;
    private final Map<Asked, CommitMatch> known = new HashMap<>();

    CommitCollector(Commits commits, int limit) {
        this.commits = commits;
        this.reader = commits.reader();
        this.limit = limit;
    }

    /** The terms are those that list commits, each with the revisions in which it does. */
    Found of(IndexedFile file, Map<HistorySearch, List<Manifest>> terms) {
        if (terms.isEmpty()) {
            return Found.NONE;
        }
        Stream<HistorySearch.Hit> all = terms.entrySet().stream()
                .flatMap(term -> term.getValue().stream()
                        .flatMap(revision -> term.getKey().hits(file, revision)));
        boolean mayRepeat = terms.size() > 1 || terms.values().iterator().next().size() > 1;
        // By id, as two branches may have come to hold a commit in two blocks.
        Set<String> ids = new HashSet<>();
        List<HistorySearch.Hit> hits = (mayRepeat ? all.distinct().filter(hit -> ids.add(idOf(hit))) : all).toList();
        return new Found(
                hits.size(),
                limit == 0
                        ? List.of()
                        : hits.stream()
                                .sorted(Comparator.comparingLong(HistorySearch.Hit::time)
                                        .reversed())
                                .limit(limit)
                                .map(hit -> describe(new Asked(hit, terms.keySet())))
                                .toList());
    }

    private String idOf(HistorySearch.Hit hit) {
        return commits.block(hit.block()).id(hit.commit());
    }

    private CommitMatch describe(Asked asked) {
        if (known.size() == COMMITS_KEPT) {
            known.clear();
        }
        return known.computeIfAbsent(asked, _ -> {
            HistorySearch.Hit hit = asked.hit();
            CommitBlock block = commits.block(hit.block());
            byte[] text = reader.text(hit.block(), block.textStart(hit.commit()), block.textEnd(hit.commit()));
            Ranges found = new Ranges();
            asked.terms().forEach(term -> term.find(text, found));
            Hits matches = new Hits();
            for (int i = 0; i < found.size(); i++) {
                matches.add(found.start(i), found.end(i), Rank.REST);
            }
            return CommitMatch.of(block.id(hit.commit()), hit.time(), text, matches.sortedAndMerged());
        });
    }
}
