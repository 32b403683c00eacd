package dev.sextant.opengrok;

import dev.sextant.history.Commit;
import dev.sextant.history.Log;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What {@code /api/v1/history} answers.
 *
 * @param count as many as were asked for, which may be more than there are
 */
public record HistoryList(List<Entry> entries, int start, int count, long total) {
    /** The date is in milliseconds since the epoch. */
    public record Entry(
            String revision,
            long date,
            String author,
            @Nullable String tags,
            String message,
            List<String> files) {}

    public static HistoryList of(Log log, Map<String, List<String>> tags, boolean withFiles, int count, long total) {
        List<Entry> entries = log.entries().stream()
                .map(entry -> {
                    Commit commit = entry.commit();
                    List<String> names = tags.get(commit.id());
                    return new Entry(
                            commit.id(),
                            commit.author().time().toEpochMilli(),
                            commit.author().nameAndEmail(),
                            names == null ? null : String.join(", ", names),
                            commit.message(),
                            withFiles ? files(entry) : List.of());
                })
                .toList();
        return new HistoryList(entries, log.start(), count, total);
    }

    static List<String> files(Log.Entry entry) {
        return entry.changes().stream().map(change -> "/" + change.path()).toList();
    }
}
