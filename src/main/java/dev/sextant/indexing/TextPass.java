package dev.sextant.indexing;

import dev.sextant.model.Failure;
import dev.sextant.source.FolderWalk;
import dev.sextant.source.Listing;
import dev.sextant.source.Mirrors;
import dev.sextant.source.Source;
import dev.sextant.source.git.Checkout;
import dev.sextant.store.Compilation;
import dev.sextant.store.Manifest;
import dev.sextant.store.Revision;
import dev.sextant.store.StoreWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Brings the files of projects' revisions up to date with their sources: first every default one, then the others. */
final class TextPass {
    /** Hears of each folder, and the prefix of its files' paths, before it is read. Any thread may call it. */
    interface FolderListener {
        FolderListener NONE = (_, _, _) -> {};

        void beforeFolder(String project, String prefix, Path folder);
    }

    private record Named(Source source, String revision) {}

    private final StoreWriter writer;
    private final Manifests manifests;
    private final Mirrors mirrors;
    private final Path dataFolder;
    private final Intake intake;

    /** The commits that have been read under each source's settings, and need not be listed again. */
    private final Map<Named, Checkout> read = new HashMap<>();

    TextPass(StoreWriter writer, Manifests manifests, Mirrors mirrors, Path dataFolder) {
        this.writer = writer;
        this.manifests = manifests;
        this.mirrors = mirrors;
        this.dataFolder = dataFolder;
        this.intake = new Intake(writer);
    }

    /** Empty unless files are being read. Any thread may ask. */
    Optional<Progress> progress() {
        return intake.progress();
    }

    /** Publishes an empty, partial manifest for each project that has none. */
    void announce(List<Source> sources) {
        List<Manifest> empty = sources.stream()
                .filter(source -> manifests.of(source.name()).isEmpty())
                .map(source -> new Manifest(
                        ProjectUpdate.revisionOf(source, Revision.DEFAULT, List.of())
                                .asPartial(),
                        List.of()))
                .toList();
        if (!empty.isEmpty()) {
            writer.publish(empty);
        }
    }

    /** A source that cannot be read keeps its index, and its outcome says why. */
    List<Outcome> update(Map<Source, Look> looks, FolderListener listener) {
        return manifests.alone(() -> {
            List<Project> projects = new ArrayList<>();
            looks.forEach((source, look) -> projects.add(new Project(source, look, listener)));
            try {
                Map<ProjectUpdate, Look> updates = new LinkedHashMap<>();
                projects.forEach(
                        project -> project.surveyDefault().ifPresent(update -> updates.put(update, project.look)));
                intake.apply(updates);
                return projects.stream().map(Project::finish).toList();
            } finally {
                projects.forEach(project -> project.survey.close());
            }
        });
    }

    /**
     * Walks a folder and says where to look. It changes nothing, so any thread may ask, and no saved file waits for it.
     * It leaves the naming of a fault to the look.
     */
    Look scout(Source source, FolderListener listener) {
        Look whole = Look.atEverything(Indexer.Occasion.POLL, 0);
        Manifest last = manifests.find(source.name(), Revision.DEFAULT).orElse(null);
        if (last == null
                || last.revision().problem() != null
                || !last.revision().origin().isOnDisk()) {
            return whole;
        }
        try (Survey survey = surveyOf(source, whole, listener)) {
            ProjectUpdate update =
                    new ProjectUpdate(source, Revision.DEFAULT, survey.ofFolder(last), last, List.of(), writer);
            Set<String> changed = update.changedPaths();
            boolean sameRepositories =
                    update.revision().origin().equals(last.revision().origin());
            return sameRepositories
                            && changed.stream()
                                    .allMatch(
                                            path -> FolderWalk.canOpen(path) && !path.startsWith(Compilation.EXTERNAL))
                    ? Look.AT_HEADS.and(new Look(Indexer.Occasion.POLL, false, false, changed, 0))
                    : whole;
        } catch (Failure e) {
            return whole;
        }
    }

    private Survey surveyOf(Source source, Look look, FolderListener listener) {
        return new Survey(
                source, look, dataFolder, (prefix, folder) -> listener.beforeFolder(source.name(), prefix, folder));
    }

    /** One project's part in an update. */
    private final class Project {
        private final Source source;
        private final Look look;
        private final Survey survey;
        private @Nullable ProjectUpdate main;
        private @Nullable SortedMap<String, Checkout> branches;
        private Outcome outcome;

        Project(Source source, Look look, FolderListener listener) {
            this.source = source;
            this.look = look;
            this.survey = surveyOf(source, look, listener);
            this.outcome = Outcome.unchanged(source.name());
        }

        Optional<ProjectUpdate> surveyDefault() {
            try {
                Contents contents = mirrors.bareRepository(source)
                        .map(bare -> ofCommit(Revision.DEFAULT, bare.head("", ""), List.of()))
                        .orElseGet(() -> survey.ofFolder(published(Revision.DEFAULT)));
                branches = look.heads() ? survey.branches(contents.listing().checkouts()) : null;
                main = updateOf(Revision.DEFAULT, contents, List.of());
            } catch (Failure e) {
                outcome = Outcome.failed(source.name(), e.getMessage());
            }
            return Optional.ofNullable(main);
        }

        /** Once the default revision's files are read. */
        Outcome finish() {
            if (main != null) {
                outcome = main.outcome();
            }
            String problem = outcome.problem();
            if (problem != null) {
                publishProblem(Revision.DEFAULT, problem);
            } else if (main != null) {
                remember(main);
                if (branches != null) {
                    updateBranches(branches, Objects.requireNonNull(published(Revision.DEFAULT)));
                }
            }
            return outcome;
        }

        private void updateBranches(SortedMap<String, Checkout> wanted, Manifest home) {
            List<Revision> unwanted = manifests.of(source.name()).stream()
                    .map(Manifest::revision)
                    .filter(revision -> !revision.isDefault() && !wanted.containsKey(revision.name()))
                    .toList();
            if (!unwanted.isEmpty()) {
                writer.withdraw(unwanted);
                outcome = outcome.withBranches(unwanted.size());
            }
            Map<ProjectUpdate, Look> unmoved = new LinkedHashMap<>();
            // Neighbours in the order of names, such as two releases, tend to share what the default branch lacks.
            List<Manifest> siblings = List.of(home);
            for (Map.Entry<String, Checkout> branch : wanted.entrySet()) {
                String name = branch.getKey();
                ProjectUpdate update = surveyBranch(name, branch.getValue(), siblings);
                if (update != null && update.isUnmoved()) {
                    unmoved.put(update, look);
                    remember(update);
                } else if (update != null && readBranch(update)) {
                    siblings = List.of(home, Objects.requireNonNull(published(name)));
                }
            }
            intake.apply(unmoved);
        }

        private @Nullable ProjectUpdate surveyBranch(String name, Checkout top, List<Manifest> siblings) {
            try {
                if (top.commit() == null) {
                    throw Failure.notFound(source.location() + " has no branch or tag " + name);
                }
                return updateOf(name, ofCommit(name, top, siblings), siblings);
            } catch (Failure e) {
                failBranch(name, e.getMessage());
                return null;
            }
        }

        private boolean readBranch(ProjectUpdate update) {
            intake.apply(Map.of(update, look));
            String problem = update.outcome().problem();
            if (problem != null) {
                failBranch(update.revision().name(), problem);
                return false;
            }
            remember(update);
            outcome = outcome.and(Outcome.read(source.name(), update.outcome().analysed(), 0))
                    .withBranches(1);
            return true;
        }

        private void failBranch(String name, String problem) {
            publishProblem(name, problem);
            outcome = outcome.withBranchProblem(problem);
        }

        private Contents ofCommit(String name, Checkout top, List<Manifest> siblings) {
            Manifest last = published(name);
            List<Checkout> atHand = siblings.isEmpty()
                    ? List.of()
                    : siblings.getFirst().revision().origin().checkouts();
            return last != null
                            && top.equals(read.get(new Named(source, name)))
                            && last.revision().origin().top().equals(Optional.of(top))
                    ? new Contents(
                            last.entries(),
                            new Listing(List.of(), last.revision().origin().checkouts()))
                    : survey.ofCommit(
                            top,
                            atHand,
                            Stream.concat(Stream.ofNullable(last), siblings.stream())
                                    .toList());
        }

        private void remember(ProjectUpdate done) {
            done.revision()
                    .origin()
                    .top()
                    .ifPresent(top -> read.put(new Named(source, done.revision().name()), top));
        }

        private ProjectUpdate updateOf(String name, Contents contents, List<Manifest> siblings) {
            return new ProjectUpdate(source, name, contents, published(name), siblings, writer);
        }

        private @Nullable Manifest published(String revision) {
            return manifests.find(source.name(), revision).orElse(null);
        }

        /** A revision that has no index yet gets an empty one, so that {@code status} can name the cause. */
        private void publishProblem(String name, String problem) {
            if (published(name) == null) {
                Revision revision = ProjectUpdate.revisionOf(source, name, List.of());
                writer.publish(List.of(new Manifest(revision.asPartial().withProblem(problem), List.of())));
            } else {
                manifests.amend(
                        source.name(), name, last -> last.with(last.revision().withProblem(problem)));
            }
        }
    }
}
