package dev.sextant.compiler.javac;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Model;
import org.apache.maven.model.Parent;
import org.apache.maven.model.Repository;
import org.apache.maven.model.building.DefaultModelBuilderFactory;
import org.apache.maven.model.building.DefaultModelBuildingRequest;
import org.apache.maven.model.building.FileModelSource;
import org.apache.maven.model.building.ModelBuilder;
import org.apache.maven.model.building.ModelBuildingException;
import org.apache.maven.model.building.ModelBuildingRequest;
import org.apache.maven.model.building.ModelCache;
import org.apache.maven.model.building.ModelProblem;
import org.apache.maven.model.building.ModelSource;
import org.apache.maven.model.building.StringModelSource;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.model.resolution.ModelResolver;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.jspecify.annotations.Nullable;

/** Effective POMs, with their parents, properties, profiles and imports, from a project and the local repository. */
final class Poms {
    /** As much of a model as could be built, and the first thing that was wrong or missing, or empty. */
    record Effective(Optional<Model> model, String problem) {}

    private record Own(Path file, String version) {}

    private final LocalRepository repository;
    private final ModelBuilder builder = new DefaultModelBuilderFactory().newInstance();
    private final Properties defined = new Properties();
    private final Map<String, List<Own>> ownByName = new HashMap<>();
    private final Map<Path, Effective> built = new HashMap<>();
    private final Map<List<String>, Object> parsed = new HashMap<>();

    Poms(Path project, List<Path> own, LocalRepository repository) {
        this.repository = repository;
        readDefinitions(project.resolve(".mvn/maven.config"));
        own.stream().sorted(Comparator.comparingInt(Path::getNameCount)).forEach(this::register);
    }

    private void readDefinitions(Path options) {
        try {
            for (String option :
                    repository.has(options) ? Files.readString(options).split("\\s+", -1) : new String[0]) {
                int equals = option.indexOf('=');
                if (option.startsWith("-D") && equals > 0) {
                    defined.setProperty(option.substring(2, equals), option.substring(equals + 1));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void register(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            Model raw = new MavenXpp3Reader().read(in, false);
            Parent parent = Objects.requireNonNullElseGet(raw.getParent(), Parent::new);
            String group = raw.getGroupId() != null ? raw.getGroupId() : parent.getGroupId();
            String version = raw.getVersion() != null ? raw.getVersion() : parent.getVersion();
            ownByName
                    .computeIfAbsent(group + ":" + raw.getArtifactId(), _ -> new ArrayList<>())
                    .add(new Own(file, String.valueOf(version)));
        } catch (IOException | XmlPullParserException e) {
            built.put(file, new Effective(Optional.empty(), firstLine(e.getMessage())));
        }
    }

    /** The project's own POM for an artifact, unless another version is asked for and the repository has that. */
    Optional<Path> own(String group, String artifact, @Nullable String version) {
        List<Own> candidates = ownByName.getOrDefault(group + ":" + artifact, List.of());
        return candidates.stream()
                .filter(it -> it.version().equals(version) || it.version().contains("${"))
                .findFirst()
                .or(() -> candidates.stream()
                        .findFirst()
                        .filter(_ -> version == null
                                || repository
                                        .find(group, artifact, version, ".pom")
                                        .isEmpty()))
                .map(Own::file);
    }

    Effective effective(Path file, boolean own) {
        return built.computeIfAbsent(file, _ -> build(file, own));
    }

    private Effective build(Path file, boolean own) {
        Resolver resolver = new Resolver();
        ModelBuildingRequest request = new DefaultModelBuildingRequest()
                .setValidationLevel(ModelBuildingRequest.VALIDATION_LEVEL_MINIMAL)
                .setProcessPlugins(false)
                .setSystemProperties(System.getProperties())
                .setUserProperties(defined)
                .setModelCache(resolver)
                .setModelResolver(resolver);
        if (own) {
            request.setPomFile(file.toFile());
        } else {
            request.setModelSource(new FileModelSource(file.toFile()));
        }
        try {
            return new Effective(Optional.of(builder.build(request).getEffectiveModel()), resolver.problem);
        } catch (ModelBuildingException e) {
            String first = e.getProblems().stream()
                    .filter(it -> it.getSeverity() != ModelProblem.Severity.WARNING)
                    .map(ModelProblem::getMessage)
                    .findFirst()
                    .orElse(e.getMessage());
            return new Effective(
                    Optional.ofNullable(e.getModel()).filter(model -> model.getBuild() != null),
                    resolver.problem.isEmpty() ? firstLine(first) : resolver.problem);
        }
    }

    private static String firstLine(@Nullable String message) {
        return String.valueOf(message).lines().findFirst().orElse("it is malformed");
    }

    static String lacking(String group, String artifact, @Nullable String version) {
        return group + ":" + artifact + ":" + version + " is not in the local Maven repository";
    }

    /** Finds parents and imports. An empty POM stands in for a missing one, so that the rest of a model is still built. */
    @SuppressWarnings("deprecation") // the interface is written in terms of ModelSource
    private final class Resolver implements ModelResolver, ModelCache {
        String problem = "";

        @Override
        public ModelSource resolveModel(String group, String artifact, String version) {
            Optional<Path> file =
                    own(group, artifact, version).or(() -> repository.find(group, artifact, version, ".pom"));
            if (file.isPresent()) {
                return new FileModelSource(file.get().toFile());
            }
            problem = problem.isEmpty() ? lacking(group, artifact, version) : problem;
            return new StringModelSource("""
                    <project><modelVersion>4.0.0</modelVersion><packaging>pom</packaging>
                    <groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version></project>
                    """.formatted(group, artifact, version));
        }

        @Override
        public ModelSource resolveModel(Parent parent) {
            return resolveModel(parent.getGroupId(), parent.getArtifactId(), parent.getVersion());
        }

        @Override
        public ModelSource resolveModel(Dependency imported) {
            return resolveModel(imported.getGroupId(), imported.getArtifactId(), imported.getVersion());
        }

        @Override
        public void addRepository(Repository remote) {}

        @Override
        public void addRepository(Repository remote, boolean replace) {}

        @Override
        public ModelResolver newCopy() {
            return this;
        }

        @Override
        public void put(String group, String artifact, String version, String tag, Object data) {
            if (problem.isEmpty()) { // so that each module learns what it lacks
                parsed.put(Arrays.asList(group, artifact, version, tag), data);
            }
        }

        @Override
        public @Nullable Object get(String group, String artifact, String version, String tag) {
            return parsed.get(Arrays.asList(group, artifact, version, tag));
        }
    }
}
