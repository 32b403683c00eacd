package dev.sextant.xref;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.sextant.model.FileEntry;
import dev.sextant.model.Words;
import dev.sextant.store.Manifest;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds listed files by the last segments of their paths, and reads only the files of that name. */
public final class PathEndings {
    private static final int FILES_HELD = 500_000;

    /** Weak keys are compared by identity, which also spares hashing a whole manifest. */
    private static final LoadingCache<Manifest, Map<String, List<FileEntry>>> BY_NAME = Caffeine.newBuilder()
            .weakKeys()
            .maximumWeight(FILES_HELD)
            .weigher((Manifest manifest, Map<String, List<FileEntry>> _) ->
                    Math.min(manifest.entries().size(), FILES_HELD / 2))
            .executor(Runnable::run)
            .build(manifest ->
                    manifest.under("").stream().collect(Collectors.groupingBy(entry -> Words.nameOf(entry.path()))));

    private PathEndings() {}

    /** The paths, with their project, whose part within it ends in these whole segments. */
    public static Stream<String> in(Manifest manifest, String tail) {
        String ending = "/" + tail;
        return BY_NAME.get(manifest).getOrDefault(Words.nameOf(tail), List.of()).stream()
                .filter(entry -> entry.path().endsWith(ending) || entry.path().equals(tail))
                .map(entry -> manifest.revision().project() + "/" + entry.path());
    }
}
