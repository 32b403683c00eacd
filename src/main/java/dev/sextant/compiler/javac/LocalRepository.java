package dev.sextant.compiler.javac;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.maven.artifact.versioning.ArtifactVersion;
import org.apache.maven.artifact.versioning.DefaultArtifactVersion;
import org.apache.maven.artifact.versioning.InvalidVersionSpecificationException;
import org.apache.maven.artifact.versioning.VersionRange;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/** The folder where Maven keeps what it has downloaded. Nothing is ever fetched into it. */
final class LocalRepository {
    /** The system property that names the folder, as it does for Maven. */
    static final String PROPERTY = "maven.repo.local";

    private final Set<String> consulted = new TreeSet<>();
    private final Path folder;

    /** An empty name stands for the user's own. */
    LocalRepository(String named) {
        folder = named.isEmpty() ? usersOwn() : Path.of(named).toAbsolutePath();
    }

    private Path usersOwn() {
        String home = System.getProperty("user.home");
        Path settings = Path.of(home, ".m2", "settings.xml");
        if (has(settings)) {
            try (InputStream in = Files.newInputStream(settings)) {
                Xpp3Dom named = Xpp3DomBuilder.build(in, "UTF-8").getChild("localRepository");
                if (named != null
                        && named.getValue() != null
                        && !named.getValue().isBlank()) {
                    return Path.of(named.getValue().replace("${user.home}", home));
                }
            } catch (IOException | XmlPullParserException e) {
                throw new IllegalStateException("cannot read " + settings + ": " + e.getMessage(), e);
            }
        }
        return settings.resolveSibling("repository");
    }

    List<String> consulted() {
        return List.copyOf(consulted);
    }

    /** Notes that the answer matters. */
    boolean has(Path file) {
        consulted.add(file.toString());
        return Files.exists(file);
    }

    /** The suffix is such as {@code .pom} or {@code -tests.jar}. A range of versions means the highest that is here. */
    Optional<Path> find(String group, String artifact, String version, String suffix) {
        Path versions = folder.resolve(group.replace('.', '/')).resolve(artifact);
        String chosen = version.startsWith("[") || version.startsWith("(") ? highest(versions, version) : version;
        return Optional.of(versions.resolve(chosen).resolve(artifact + "-" + chosen + suffix))
                .filter(file -> file.normalize().startsWith(folder.normalize()))
                .filter(this::has);
    }

    private String highest(Path versions, String range) {
        if (!has(versions)) {
            return range;
        }
        try (Stream<Path> folders = Files.list(versions)) {
            ArtifactVersion best = VersionRange.createFromVersionSpec(range)
                    .matchVersion(folders.filter(Files::isDirectory)
                            .<ArtifactVersion>map(it -> new DefaultArtifactVersion(String.valueOf(it.getFileName())))
                            .toList());
            return best == null ? range : best.toString();
        } catch (IOException | InvalidVersionSpecificationException e) {
            return range;
        }
    }
}
