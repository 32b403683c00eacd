package dev.sextant.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.model.FileEntry;
import dev.sextant.model.Words;
import dev.sextant.store.IndexedFile;
import dev.sextant.store.Manifest;
import dev.sextant.store.Snapshot;
import gg.jte.Content;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A folder's own folders and files, and its README. */
public record FolderPage(
        String path,
        Manifest manifest,
        List<Folder> folders,
        List<FileEntry> files,
        @Nullable Readme readme,
        Panes panes) {
    /** The files and bytes are those of everything below it. */
    public record Folder(String name, int files, long bytes) {
        Folder plus(Folder other) {
            return new Folder(name, files + other.files, bytes + other.bytes);
        }
    }

    public record Readme(String path, Content html) {}

    /** This folder itself. */
    public Folder total() {
        long bytes = files.stream().mapToLong(FileEntry::size).sum();
        return folders.stream().reduce(new Folder(Words.nameOf(path), files.size(), bytes), Folder::plus);
    }

    static FolderPage of(Parameters request, Snapshot snapshot, Location location) {
        int nameStart =
                location.inProject().isEmpty() ? 0 : location.inProject().length() + 1;
        Map<String, Folder> folders = new TreeMap<>();
        List<FileEntry> files = new ArrayList<>();
        for (FileEntry entry : location.manifest().under(location.inProject())) {
            int slash = entry.path().indexOf('/', nameStart);
            if (slash < 0) {
                files.add(entry);
            } else {
                String name = entry.path().substring(nameStart, slash);
                folders.merge(name, new Folder(name, 1, entry.size()), Folder::plus);
            }
        }
        if (nameStart > 0 && folders.isEmpty() && files.isEmpty()) {
            throw location.missing();
        }
        Readme readme = files.stream()
                .filter(FolderPage::isReadme)
                .min(Comparator.comparing((FileEntry entry) -> !isMarkdown(entry))
                        .thenComparingInt(entry -> entry.path().length()))
                .flatMap(entry -> snapshot.find(location.path() + "/" + Words.nameOf(entry.path())))
                .map(file -> readme(snapshot, location, file))
                .orElse(null);
        return new FolderPage(
                location.path(),
                location.manifest(),
                List.copyOf(folders.values()),
                files,
                readme,
                Panes.of(request, location.manifest(), location.path()));
    }

    private static boolean isReadme(FileEntry entry) {
        String name = Words.nameOf(entry.path()).toLowerCase(Locale.ROOT);
        return (name.equals("readme") || name.startsWith("readme."))
                && entry.skip() == null
                && entry.size() <= Preview.LARGEST;
    }

    private static boolean isMarkdown(FileEntry entry) {
        return entry.language().equals("markdown");
    }

    private static Readme readme(Snapshot snapshot, Location location, IndexedFile file) {
        byte[] text = snapshot.text(file);
        if (!isMarkdown(file.entry())) {
            return new Readme(
                    file.path(),
                    output -> new Html(output)
                            .markup("<pre tabindex=0>\n")
                            .text(new String(text, UTF_8))
                            .markup("</pre>"));
        }
        return new Readme(
                file.path(),
                new Markdown(location.manifest(), file.path()).render(text).html());
    }
}
