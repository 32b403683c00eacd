package dev.sextant.compiler.javac;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Exclusion;
import org.apache.maven.model.Model;
import org.jspecify.annotations.Nullable;

/** Follows each module's dependencies by Maven's rules: the nearest version wins, unless the module manages it. */
final class MavenModules {
    private static final Set<String> INHERITED_SCOPES = Set.of("compile", "runtime");

    private final Path project;
    private final LocalRepository repository;
    private final Poms poms;

    /** A dependency that is yet to be followed, and what was excluded on the way to it. */
    private record Step(Dependency dependency, List<Exclusion> excluded) {}

    private MavenModules(Path project, List<Path> files, LocalRepository repository) {
        this.project = project;
        this.repository = repository;
        this.poms = new Poms(project, files, repository);
    }

    static MavenBuild read(Path project, List<String> paths, LocalRepository repository) {
        List<Path> files = paths.stream().map(project::resolve).toList();
        MavenModules modules = new MavenModules(project, files, repository);
        return new MavenBuild(files.stream().map(modules::module).toList(), repository.consulted());
    }

    private MavenBuild.Module module(Path pom) {
        Poms.Effective effective = poms.effective(pom, true);
        if (effective.model().isEmpty()) {
            return MavenBuild.Module.broken(within(pom), effective.problem());
        }
        Model model = effective.model().get();
        Closure closure = new Closure(model, effective.problem());
        return new MavenBuild.Module(
                folderOf(pom),
                effective.problem().isEmpty() && !model.getPackaging().equals("pom"),
                within(pom.resolveSibling(model.getBuild().getSourceDirectory())),
                within(pom.resolveSibling(model.getBuild().getTestSourceDirectory())),
                closure.modules,
                closure.jars,
                closure.problem);
    }

    private String folderOf(Path pom) {
        return within(requireNonNull(pom.getParent()));
    }

    private String within(Path folder) {
        return project.relativize(folder.normalize()).toString();
    }

    /** All that one module depends on, in any scope. */
    private final class Closure {
        final List<MavenBuild.Dependency> modules = new ArrayList<>();
        final List<String> jars = new ArrayList<>();
        String problem;

        private final Map<String, Dependency> managed = new HashMap<>();
        private final Deque<Step> steps = new ArrayDeque<>();

        Closure(Model model, String problem) {
            this.problem = problem;
            if (model.getDependencyManagement() != null) {
                model.getDependencyManagement().getDependencies().forEach(it -> managed.put(it.getManagementKey(), it));
            }
            model.getDependencies().forEach(it -> steps.add(new Step(it, it.getExclusions())));
            Set<String> seen = new HashSet<>();
            while (!steps.isEmpty()) {
                Step step = steps.remove();
                if (seen.add(step.dependency().getManagementKey())) {
                    take(step.dependency()).flatMap(Poms.Effective::model).ifPresent(next -> follow(next, step));
                }
            }
        }

        /** Returns its own POM. */
        private Optional<Poms.Effective> take(Dependency it) {
            String classifier = it.getType().equals("test-jar") ? "tests" : Objects.toString(it.getClassifier(), "");
            if (it.getSystemPath() != null) {
                add(it, Optional.of(Path.of(it.getSystemPath())).filter(repository::has));
                return Optional.empty();
            }
            Optional<Path> own = poms.own(it.getGroupId(), it.getArtifactId(), it.getVersion());
            if (own.isPresent()) {
                modules.add(new MavenBuild.Dependency(folderOf(own.get()), classifier.equals("tests")));
                return own.map(pom -> poms.effective(pom, true));
            }
            if (!Set.of("pom", "zip", "war", "tar.gz").contains(it.getType())) {
                add(it, find(it, classifier.isEmpty() ? ".jar" : "-" + classifier + ".jar"));
            }
            return find(it, ".pom").map(pom -> poms.effective(pom, false));
        }

        private Optional<Path> find(Dependency it, String suffix) {
            return Optional.ofNullable(it.getVersion())
                    .flatMap(version -> repository.find(it.getGroupId(), it.getArtifactId(), version, suffix));
        }

        private void add(Dependency it, Optional<Path> jar) {
            if (jar.isPresent()) {
                jars.add(jar.get().toString());
            } else if (problem.isEmpty()) {
                problem = Poms.lacking(it.getGroupId(), it.getArtifactId(), it.getVersion());
            }
        }

        private void follow(Model model, Step from) {
            for (Dependency declared : model.getDependencies()) {
                if (declared.isOptional()
                        || !INHERITED_SCOPES.contains(Objects.toString(declared.getScope(), "compile"))
                        || from.excluded().stream().anyMatch(exclusion -> excludes(exclusion, declared))) {
                    continue;
                }
                Dependency next = declared.clone();
                List<Exclusion> excluded = new ArrayList<>(from.excluded());
                excluded.addAll(declared.getExclusions());
                Dependency rule = managed.get(declared.getManagementKey());
                if (rule != null) {
                    next.setVersion(rule.getVersion() == null ? declared.getVersion() : rule.getVersion());
                    excluded.addAll(rule.getExclusions());
                }
                steps.add(new Step(next, excluded));
            }
        }
    }

    private static boolean excludes(Exclusion exclusion, Dependency it) {
        return fits(exclusion.getGroupId(), it.getGroupId()) && fits(exclusion.getArtifactId(), it.getArtifactId());
    }

    private static boolean fits(@Nullable String pattern, String name) {
        return "*".equals(pattern) || Objects.equals(pattern, name);
    }
}
