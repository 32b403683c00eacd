package dev.sextant.store;

import dev.sextant.model.ByteReader;
import dev.sextant.model.ByteWriter;
import dev.sextant.model.FileEntry;
import dev.sextant.model.FileKey;
import dev.sextant.model.FileRole;
import dev.sextant.model.Lapse;
import dev.sextant.model.Skip;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The two halves of a manifest as bytes, in {@link ByteWriter}'s terms. They are apart so that a refresh that finds
 * nothing new rewrites only the small one.
 *
 * <pre>
 * revision: string project, name, location; flag followsLinks; long indexedAt (ms); flag partial; string problem or ""
 * entries:  number n, then n strings: the languages
 *           number n, then n times: string path; number size; long modified (ms), stamp; number skip (ordinal + 1)
 *                                   and if skip is 0: long key high, low, content; number language, role;
 *                                   flag undecodable; number lapse (ordinal + 1)
 * </pre>
 */
@SuppressWarnings("EnumOrdinal") // the enums promise to keep their order
public final class ManifestFormat {
    private static final Skip[] SKIPS = Skip.values();
    private static final Lapse[] LAPSES = Lapse.values();
    private static final FileRole[] ROLES = FileRole.values();

    private ManifestFormat() {}

    public static void writeRevision(Revision revision, ByteWriter out) {
        out.string(revision.project())
                .string(revision.name())
                .string(revision.location())
                .flag(revision.followsLinks())
                .fixedLong(revision.indexedAt().toEpochMilli())
                .flag(revision.partial())
                .string(Objects.requireNonNullElse(revision.problem(), ""));
    }

    public static Revision readRevision(ByteReader in) {
        Revision revision = new Revision(
                in.string(),
                in.string(),
                in.string(),
                in.flag(),
                Instant.ofEpochMilli(in.fixedLong()),
                in.flag(),
                null);
        String problem = in.string();
        return problem.isEmpty() ? revision : revision.withProblem(problem);
    }

    public static byte[] writeEntries(List<FileEntry> entries) {
        List<String> languages =
                entries.stream().map(FileEntry::language).distinct().toList();
        ByteWriter out = new ByteWriter().number(languages.size());
        languages.forEach(out::string);
        out.number(entries.size());
        for (FileEntry entry : entries) {
            out.string(entry.path())
                    .number(entry.size())
                    .fixedLong(entry.modified())
                    .fixedLong(entry.stamp());
            Skip skip = entry.skip();
            out.number(skip == null ? 0 : skip.ordinal() + 1);
            FileKey key = entry.key();
            Lapse lapse = entry.lapse();
            if (key != null) {
                key.write(out)
                        .fixedLong(entry.content())
                        .number(languages.indexOf(entry.language()))
                        .number(entry.role().ordinal())
                        .flag(entry.undecodable())
                        .number(lapse == null ? 0 : lapse.ordinal() + 1);
            }
        }
        return out.toBytes();
    }

    public static List<FileEntry> readEntries(ByteReader in) {
        List<String> languages = new ArrayList<>();
        for (int left = in.number(); left > 0; left--) {
            languages.add(in.string());
        }
        List<FileEntry> entries = new ArrayList<>();
        for (int left = in.number(); left > 0; left--) {
            entries.add(readEntry(in, languages));
        }
        return Collections.unmodifiableList(entries);
    }

    private static FileEntry readEntry(ByteReader in, List<String> languages) {
        String path = in.string();
        long size = in.longNumber();
        long modified = in.fixedLong();
        long stamp = in.fixedLong();
        int skip = in.number();
        if (skip > 0) {
            return FileEntry.skipped(path, size, modified, stamp, SKIPS[skip - 1]);
        }
        return new FileEntry(
                path,
                size,
                modified,
                stamp,
                FileKey.read(in),
                in.fixedLong(),
                languages.get(in.number()),
                ROLES[in.number()],
                null,
                in.flag(),
                lapse(in.number()));
    }

    private static @Nullable Lapse lapse(int number) {
        return number == 0 ? null : LAPSES[number - 1];
    }
}
