package dev.sextant.compiler.javac;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** Shows javac the sources that one root can see, from the {@link Layout} and not the disk, and loads no code for it. */
final class SourceManager extends ForwardingJavaFileManager<StandardJavaFileManager> {
    /** Where the sources lie when they are part of a module of the JDK. */
    private enum Patch implements Location {
        SOURCES;

        @Override
        public String getName() {
            return name();
        }

        @Override
        public boolean isOutputLocation() {
            return false;
        }
    }

    /** A file under the name of one of its types: javac would not look for a type in a file of another name. */
    private static final class Declaring extends ForwardingJavaFileObject<SourceObject> {
        final String type;

        Declaring(SourceObject file, String type) {
            super(file);
            this.type = type;
        }
    }

    private final Path project;
    private final Layout layout;
    private final Layout.Root root;
    private final Map<String, Integer> ranks = new HashMap<>();

    SourceManager(StandardJavaFileManager classes, Path project, Layout layout, Layout.Root root) {
        super(classes);
        this.project = project;
        this.layout = layout;
        this.root = root;
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        if (location != StandardLocation.SOURCE_PATH && location != Patch.SOURCES) {
            return super.list(location, packageName, Set.of(JavaFileObject.Kind.CLASS), recurse);
        }
        List<JavaFileObject> found = new ArrayList<>();
        if (kinds.contains(JavaFileObject.Kind.SOURCE)) {
            String module = location == Patch.SOURCES ? root.patched() : "";
            Map<String, List<Layout.Type>> byName = new TreeMap<>();
            for (Layout.Type type : layout.typesIn(packageName)) {
                if (type.root().patched().equals(module) && rank(type) < Layout.HIDDEN) {
                    byName.computeIfAbsent(type.name(), _ -> new ArrayList<>()).add(type);
                }
            }
            byName.forEach((name, types) -> nearest(types)
                    .ifPresent(it -> found.add(new Declaring(SourceObject.lazy(project, it.file()), name))));
        }
        return found;
    }

    /** Of two that are as near, neither: a name with no link is better than one with a wrong link. */
    private Optional<Layout.Type> nearest(List<Layout.Type> types) {
        Comparator<Layout.Type> order = Comparator.comparingInt(this::rank)
                .thenComparing(it -> !("/" + it.file().path())
                        .endsWith("/" + it.name().substring(it.name().lastIndexOf('.') + 1) + ".java"));
        types.sort(order);
        return types.size() > 1 && order.compare(types.get(0), types.get(1)) == 0
                ? Optional.empty()
                : Optional.of(types.getFirst());
    }

    private int rank(Layout.Type type) {
        return ranks.computeIfAbsent(type.root().folder(), _ -> Layout.rank(root, type.root()));
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof Declaring source ? source.type : super.inferBinaryName(location, file);
    }

    @Override
    public boolean hasLocation(Location location) {
        return location == StandardLocation.PATCH_MODULE_PATH
                ? !root.patched().isEmpty()
                : location == Patch.SOURCES || location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
    }

    @Override
    public @Nullable Location getLocationForModule(Location location, String module) throws IOException {
        if (location == StandardLocation.PATCH_MODULE_PATH) {
            return module.equals(root.patched()) ? Patch.SOURCES : null;
        }
        return super.getLocationForModule(location, module);
    }

    @Override
    public Location getLocationForModule(Location location, JavaFileObject file) throws IOException {
        return location == StandardLocation.PATCH_MODULE_PATH
                ? Patch.SOURCES
                : super.getLocationForModule(location, file);
    }

    @Override
    public String inferModuleName(Location location) throws IOException {
        return location == Patch.SOURCES ? root.patched() : super.inferModuleName(location);
    }

    @Override
    public @Nullable JavaFileObject getJavaFileForInput(Location location, String name, JavaFileObject.Kind kind)
            throws IOException {
        return location == Patch.SOURCES || location == StandardLocation.SOURCE_PATH
                ? null
                : super.getJavaFileForInput(location, name, kind);
    }

    @Override
    public boolean contains(Location location, FileObject file) throws IOException {
        return location == Patch.SOURCES || location == StandardLocation.SOURCE_PATH || super.contains(location, file);
    }

    @Override
    public boolean isSameFile(FileObject a, FileObject b) {
        return a.toUri().equals(b.toUri());
    }

    /** javac starts the plug-ins that it finds on the class path, even with annotation processing off. */
    @Override
    public ClassLoader getClassLoader(Location location) {
        return new ClassLoader(null) {};
    }
}
