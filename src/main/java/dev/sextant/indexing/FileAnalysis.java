package dev.sextant.indexing;

import dev.sextant.model.FileEntry;
import dev.sextant.model.FileKey;
import dev.sextant.model.Lapse;
import dev.sextant.model.Sha256;
import dev.sextant.model.Skip;
import dev.sextant.source.Roles;
import dev.sextant.source.SourceFile;
import dev.sextant.source.Text;
import dev.sextant.source.git.BlobIds;
import dev.sextant.store.FileVersion;
import dev.sextant.store.StoreWriter;
import dev.sextant.syntax.Language;
import dev.sextant.syntax.Outline;
import java.nio.charset.Charset;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Reads a project's files, and analyses the versions that the store does not hold. Threads may share it. */
final class FileAnalysis {
    private final String project;
    private final SourceRules rules;
    private final StoreWriter writer;
    private final @Nullable String commit;
    private final AtomicInteger analysed = new AtomicInteger();

    /** The commit is any of the project's repository, if it has one, and tells how that names contents. */
    FileAnalysis(String project, SourceRules rules, StoreWriter writer, @Nullable String commit) {
        this.project = project;
        this.rules = rules;
        this.writer = writer;
        this.commit = commit;
    }

    int analysed() {
        return analysed.get();
    }

    static FileEntry skipped(SourceFile file, Skip reason) {
        return FileEntry.skipped(file.path(), file.size(), file.modified(), FileEntry.NO_STAMP, file.blob(), reason);
    }

    FileEntry read(SourceFile file, byte[] content, StoreWriter.Batch batch) {
        if (content.length > SourceFile.MAX_BYTES) {
            return skipped(file, Skip.TOO_LARGE);
        }
        String path = file.path();
        long blob = file.blob() != BlobIds.NONE || commit == null ? file.blob() : BlobIds.of(content, commit);
        Charset encoding = rules.encoding(path);
        if (Text.isBinary(content, encoding)) {
            return FileEntry.skipped(path, file.size(), file.modified(), rules.stamp(file, ""), blob, Skip.BINARY);
        }
        Text text = Text.decode(content, encoding);
        Language language = rules.language(path, text.bytes());
        Sha256 digest = Sha256.of(content);
        IntFunction<FileKey> keyOf =
                version -> FileKey.of(project, path, digest, language.id(), encoding.name(), version);
        FileKey key = keyOf.apply(language.versionInUse());
        Lapse lapse = null;
        if (!writer.holds(key)) {
            Outline outline = language.outline(text.bytes());
            lapse = outline.lapse();
            // A file that drops has the text tier's key, so a stored key never hides a lapse.
            key = keyOf.apply(lapse == null ? language.versionInUse() : 0);
            if (!writer.holds(key)) {
                batch.add(new FileVersion(key, text, outline));
                analysed.incrementAndGet();
            }
        }
        return new FileEntry(
                path,
                content.length,
                file.modified(),
                rules.stamp(file, language.id()),
                blob,
                key,
                digest.first(),
                language.id(),
                Roles.of(path, text.bytes()),
                null,
                text.isUndecodable(),
                lapse == null && language.shortfall().isPresent() ? Lapse.SHORTFALL : lapse);
    }
}
