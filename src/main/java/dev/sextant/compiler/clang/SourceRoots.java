package dev.sextant.compiler.clang;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The folders whose files get facts. Symbolic links are resolved first, so none leads out of them. Where roots nest, the
 * innermost names a file: list a build folder that git ignores as external, even though it is inside the project.
 *
 * @param project its files are named by their relative path
 * @param external further folders by name; their files are named {@code @external/NAME/dir/file}
 */
public record SourceRoots(Path project, Map<String, Path> external) {
    public static final String EXTERNAL = "@external/";

    public SourceRoots {
        project = real(project);
        Map<String, Path> resolved = new TreeMap<>();
        external.forEach((name, folder) -> resolved.put(name, real(folder)));
        external = Collections.unmodifiableMap(resolved);
    }

    /** The name of a file in facts; empty if it is under no root. */
    public Optional<String> pathOf(Path file) {
        Path location = real(file);
        Path innermost = location.startsWith(project) ? project : null;
        String prefix = "";
        for (Map.Entry<String, Path> root : external.entrySet()) {
            Path folder = root.getValue();
            if (location.startsWith(folder)
                    && (innermost == null || folder.getNameCount() > innermost.getNameCount())) {
                innermost = folder;
                prefix = EXTERNAL + root.getKey() + "/";
            }
        }
        return innermost == null ? Optional.empty() : Optional.of(prefix + innermost.relativize(location));
    }

    /** Whether any file in this folder could be under a root. */
    boolean overlap(Path folder) {
        Path location = real(folder);
        return pathOf(location).isPresent()
                || project.startsWith(location)
                || external.values().stream().anyMatch(root -> root.startsWith(location));
    }

    /** With symbolic links resolved, if it exists. */
    static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            return path.toAbsolutePath().normalize();
        }
    }
}
