package dev.sextant.indexing;

import dev.sextant.indexing.Indexer.Occasion;
import dev.sextant.model.Failure;
import dev.sextant.source.Source;
import dev.sextant.store.Manifest;
import dev.sextant.store.Revision;
import dev.sextant.store.StoreWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Brings projects' files up to date with their sources. All of them share the same workers, so many small projects cost no
 * more than one large one, and each is published as soon as the store holds its files.
 */
final class TextPass {
    /** A poll that finds nothing publishes its time only this often, as each publication renews the snapshots. */
    private static final Duration QUIET_PUBLICATION = Duration.ofMinutes(10);

    private final StoreWriter writer;
    private final Path dataFolder;
    private volatile @Nullable Workers workers;

    TextPass(StoreWriter writer, Path dataFolder) {
        this.writer = writer;
        this.dataFolder = dataFolder;
    }

    /** Empty unless files are being read. Any thread may ask. */
    Optional<Progress> progress() {
        return Optional.ofNullable(workers).map(Workers::progress);
    }

    /** Publishes an empty, partial manifest for each project that has none. */
    void announce(List<Source> sources) {
        Map<String, Manifest> published = published();
        publish(sources.stream()
                .filter(source -> !published.containsKey(source.name()))
                .map(source ->
                        new Manifest(ProjectUpdate.revisionOf(source, List.of(), Instant.now(), true), List.of()))
                .toList());
    }

    List<Outcome> update(List<Source> sources, Occasion occasion) {
        try {
            List<Outcome> outcomes = new ArrayList<>();
            List<ProjectUpdate> updates = new ArrayList<>();
            Map<String, Manifest> published = published();
            for (Source source : sources) {
                Manifest manifest = published.get(source.name());
                try {
                    updates.add(new ProjectUpdate(source, manifest, writer, dataFolder));
                } catch (Failure e) {
                    outcomes.add(new Outcome(source.name(), 0, 0, 0, e.getMessage(), null));
                    if (manifest != null
                            && !e.getMessage().equals(manifest.revision().problem())) {
                        publish(List.of(manifest.with(manifest.revision().withProblem(e.getMessage()))));
                    }
                }
            }
            apply(updates, occasion, published);
            updates.forEach(update -> outcomes.add(update.outcome()));
            return outcomes;
        } finally {
            workers = null;
        }
    }

    private void apply(List<ProjectUpdate> updates, Occasion occasion, Map<String, Manifest> published) {
        List<ProjectUpdate.Reading> readings =
                updates.stream().flatMap(update -> update.readings().stream()).toList();
        Set<ProjectUpdate> unfinished = new LinkedHashSet<>(updates);
        Runnable publishWhatIsStored = () -> {
            List<Manifest> manifests = new ArrayList<>();
            for (ProjectUpdate update : List.copyOf(unfinished)) {
                update.publishable().ifPresent(next -> {
                    if (occasion != Occasion.POLL || isNews(next, published)) {
                        manifests.add(next);
                    }
                    if (!next.revision().partial()) {
                        unfinished.remove(update);
                    }
                });
            }
            publish(manifests);
        };
        if (!readings.isEmpty()) {
            Workers started = new Workers(writer, readings);
            workers = started;
            started.run(occasion == Occasion.SERVER_START, publishWhatIsStored);
        }
        publishWhatIsStored.run();
        writer.collect();
    }

    private static boolean isNews(Manifest next, Map<String, Manifest> published) {
        Manifest last = published.get(next.revision().project());
        if (last == null || !last.entries().equals(next.entries())) {
            return true;
        }
        Revision revision = last.revision();
        return revision.partial()
                || !revision.origin().equals(next.revision().origin())
                || !Objects.equals(revision.problem(), next.revision().problem())
                || revision.indexedAt()
                        .plus(QUIET_PUBLICATION)
                        .isBefore(next.revision().indexedAt());
    }

    private void publish(List<Manifest> manifests) {
        if (!manifests.isEmpty()) {
            writer.publish(manifests);
        }
    }

    private Map<String, Manifest> published() {
        Map<String, Manifest> byProject = new HashMap<>();
        for (Manifest manifest : writer.manifests()) {
            if (manifest.revision().isDefault()) {
                byProject.put(manifest.revision().project(), manifest);
            }
        }
        return byProject;
    }
}
