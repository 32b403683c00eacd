package dev.sextant.indexing;

import dev.sextant.compiler.javac.Conventions;
import dev.sextant.compiler.javac.JavaFile;
import dev.sextant.compiler.javac.JavacIndexer;
import dev.sextant.model.Digest;
import dev.sextant.model.Failure;
import dev.sextant.model.FileEntry;
import dev.sextant.model.Sha256;
import dev.sextant.model.Skip;
import dev.sextant.source.Reasons;
import dev.sextant.source.Source;
import dev.sextant.source.SourceFile;
import dev.sextant.store.Compilation;
import dev.sextant.store.Manifest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** All that javac's facts of a project are made from, as it is now. Looking reads only generated files that are new. */
final class JavacInputs {
    /** The sources, each with its content as in {@link FileEntry}. */
    final Map<JavaFile, Long> files = new LinkedHashMap<>();

    /** Where each source lies that is not in the project's listing, by the path under which it is shown. */
    final Map<String, String> external = new HashMap<>();

    final List<String> poms = new ArrayList<>();
    final List<String> classPath;
    final Path folder;

    private final Manifest manifest;
    private final SourceRules rules;
    private final Digest pomContents = new Digest().add(JavacIndexer.namedRepository());
    private final long pomDigest;
    private final Map<String, Long> stamps = new HashMap<>();

    static boolean hasSources(Manifest manifest) {
        return manifest.entries().stream().anyMatch(it -> isOwn(it) && Conventions.isSource(it));
    }

    private static boolean isOwn(FileEntry entry) {
        return entry.key() != null && !entry.path().startsWith(Compilation.EXTERNAL);
    }

    JavacInputs(Source source, Manifest manifest) {
        this.manifest = manifest;
        this.rules = new SourceRules(source);
        try {
            this.folder = source.folder().toRealPath();
        } catch (IOException e) {
            throw Failure.unavailable("cannot read " + source.location() + ": " + Reasons.of(e), e);
        }
        this.classPath = source.build().classPath().stream()
                .flatMap(JavacInputs::expanded)
                .toList();
        for (FileEntry entry : manifest.entries()) {
            if (isOwn(entry)) {
                take(entry);
            }
        }
        this.pomDigest = pomContents.add(folder.toString()).finish().getLong();
    }

    private void take(FileEntry entry) {
        if (Conventions.isSource(entry)) {
            files.put(fileAt(entry.path()), entry.content());
        } else if (Conventions.isPom(entry.path())) {
            poms.add(entry.path());
            pomContents.add(entry.path()).add(entry.content());
        }
        for (String generated : Conventions.generatedBy(entry.path())) {
            filesUnder(folder.resolve(generated), Integer.MAX_VALUE).forEach(this::takeGenerated);
        }
    }

    private void takeGenerated(Path location) {
        String path = folder.relativize(location).toString();
        Skip skip = manifest.skipOf(path).orElse(null);
        if (!Conventions.isSource(path) || (skip != Skip.GIT_IGNORED && skip != Skip.EXCLUDED)) {
            return;
        }
        SourceFile file = SourceFile.at(path, location);
        try {
            if (file.skip() == null && location.toRealPath().equals(location)) {
                Optional<FileEntry> listed = manifest.entry(Compilation.EXTERNAL + path);
                files.put(
                        fileAt(path),
                        listed.isPresent()
                                ? listed.get().content()
                                : Sha256.of(file.read()).first());
                external.put(Compilation.EXTERNAL + path, location.toString());
            }
        } catch (IOException e) {
            external.put(Compilation.EXTERNAL + path, location.toString()); // the text pass counts it, with the reason
        }
    }

    private JavaFile fileAt(String path) {
        return new JavaFile(path, rules.encoding(path).name());
    }

    /** Where the project shows a source. */
    String placeOf(JavaFile file) {
        String outside = Compilation.EXTERNAL + file.path();
        return external.containsKey(outside) ? outside : file.path();
    }

    private static Stream<String> expanded(String entry) {
        return entry.endsWith("/*")
                ? filesUnder(Path.of(entry.substring(0, entry.length() - 1) + "."), 1).stream()
                        .map(jar -> jar.normalize().toString())
                        .filter(jar -> jar.toLowerCase(Locale.ROOT).endsWith(".jar"))
                : Stream.of(entry);
    }

    /** None while the folder is missing, or is being emptied: the next poll looks again. */
    private static List<Path> filesUnder(Path top, int depth) {
        try (Stream<Path> found = Files.find(top, depth, (_, status) -> !status.isDirectory())) {
            return found.sorted().toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    /** Changes with a jar, or with any file of a folder of classes. */
    long stamp(String location) {
        return stamps.computeIfAbsent(location, _ -> {
            Digest digest = new Digest();
            Path top = Path.of(location);
            for (Path file : Files.isDirectory(top) ? filesUnder(top.resolve("."), Integer.MAX_VALUE) : List.of(top)) {
                SourceFile status = SourceFile.at(location, file);
                digest.add(file.toString()).add(status.size()).add(status.modified());
            }
            return digest.finish().getLong();
        });
    }

    /** Stands for all that reading the POMs depends on, given the files that it consulted. */
    long buildDigest(List<String> consulted) {
        Digest digest = new Digest().add(pomDigest);
        consulted.forEach(location -> digest.add(stamp(location)));
        return digest.finish().getLong();
    }

    /** Stands for everything. */
    long digest(List<String> consulted) {
        Digest digest = new Digest().add(JavacIndexer.VERSION).add(buildDigest(consulted));
        classPath.forEach(entry -> digest.add(entry).add(stamp(entry)));
        files.forEach((file, content) ->
                digest.add(placeOf(file)).add(file.encoding()).add(content));
        return digest.finish().getLong();
    }
}
