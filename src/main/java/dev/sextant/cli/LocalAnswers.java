package dev.sextant.cli;

import dev.sextant.model.Failure;
import dev.sextant.query.QueryParser;
import dev.sextant.search.FileMatches;
import dev.sextant.search.Line;
import dev.sextant.search.Match;
import dev.sextant.search.Search;
import dev.sextant.search.SearchRequest;
import dev.sextant.search.SearchSummary;
import dev.sextant.search.Status;
import dev.sextant.store.Manifest;
import dev.sextant.store.Origin;
import dev.sextant.store.Revision;
import dev.sextant.store.Snapshot;
import dev.sextant.store.Store;
import dev.sextant.web.Row;
import dev.sextant.web.SearchJson;
import dev.sextant.xref.FileOutline;
import dev.sextant.xref.Xref;
import dev.sextant.xref.XrefAnswer;
import dev.sextant.xref.XrefRequest;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;

/** Answers from a data folder. It takes no lock, so it works beside a server or an indexer. */
final class LocalAnswers implements Answers {
    /** A person who started a search can stop it. */
    private static final Duration NO_TIME_LIMIT = Duration.ofDays(365);

    private final Store store;
    private final Path folder;
    private final Snapshot snapshot;
    private final Search search = new Search(NO_TIME_LIMIT);

    LocalAnswers(Store store, Path folder) {
        this.store = store;
        this.folder = folder;
        this.snapshot = store.snapshot(Revision::isDefault);
    }

    @Override
    public Ending search(Question question, Consumer<Found> files) {
        return run(request(question).withWholeLines(true), matches -> files.accept(found(matches)));
    }

    @Override
    public Ending searchAsJson(Question question, Consumer<Consumer<JsonGenerator>> files) {
        return run(request(question), matches -> files.accept(json -> SearchJson.writeFile(json, matches)));
    }

    private static SearchRequest request(Question question) {
        return SearchRequest.of(QueryParser.parse(question.query()))
                .withLimit(SearchRequest.ALL)
                .withLines(question.lines())
                .withContext(question.context());
    }

    private Ending run(SearchRequest request, Consumer<FileMatches> files) {
        SearchSummary summary = search.run(indexed(), request, files);
        return new Ending(summary.totals().files(), summary.stopped(), summary.coverage());
    }

    private static Found found(FileMatches matches) {
        List<Row> rows = new ArrayList<>(matches.lines().size());
        for (Line line : matches.lines()) {
            List<int[]> ranges = new ArrayList<>(line.matches().size());
            for (Match match : line.matches()) {
                ranges.add(new int[] {match.start(), match.end()});
            }
            rows.add(new Row(line.number(), line.text(), line.offset(), ranges));
        }
        return new Found(matches.file().path(), matches.matchingLines(), rows);
    }

    @Override
    public XrefAnswer xref(XrefRequest request) {
        return new Xref(search).answer(indexed(), request);
    }

    @Override
    public FileOutline outline(String path) {
        return new Xref(search).outline(indexed(), path);
    }

    @Override
    public Status status() {
        return Status.of(snapshot, Optional.empty());
    }

    @Override
    public Map<String, Path> folders() {
        Map<String, Path> folders = new HashMap<>();
        for (Manifest manifest : snapshot.manifests()) {
            Origin origin = manifest.revision().origin();
            if (origin.isOnDisk()) {
                folders.put(manifest.revision().project(), Path.of(origin.location()));
            }
        }
        return folders;
    }

    @Override
    public Map<String, Path> externalFiles() {
        Map<String, Path> files = new HashMap<>();
        for (Manifest manifest : snapshot.manifests()) {
            manifest.externalFiles()
                    .forEach((path, location) ->
                            files.put(manifest.revision().project() + "/" + path, Path.of(location)));
        }
        return files;
    }

    private Snapshot indexed() {
        if (snapshot.manifests().isEmpty()) {
            throw Failure.notFound("nothing is indexed in " + folder
                    + "; run `sextant index FOLDER`, or name another data folder with --data");
        }
        return snapshot;
    }

    @Override
    public void close() {
        search.close();
        snapshot.close();
        store.close();
    }
}
