package dev.sextant.history;

import dev.sextant.model.Failure;
import dev.sextant.source.git.Git;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * One page of the commits that changed a file, a folder or some lines, newest first.
 *
 * @param start how many commits come before the page
 * @param more whether any come after it
 */
public record Log(List<Entry> entries, int start, boolean more) {
    private static final int BYTES_OF_AN_OBJECT = 400;
    private static final String NO_LIMIT = "--max-count=-1";
    private static final Duration GLANCE = Duration.ofSeconds(2);

    /**
     * One commit.
     *
     * @param changes the file under the name that it had then; for a folder, its files if they were asked for
     * @param hunks how the lines changed, in the history of some lines; none if they are too many to show
     */
    public record Entry(Commit commit, List<Change> changes, List<Hunk> hunks) {}

    /** Keeps the entries of one page, and says when it has seen enough. */
    static final class Pager {
        private final List<Entry> entries = new ArrayList<>();
        private final int start;
        private final long end;
        private long seen;
        private long hidden;

        Pager(int start, int count) {
            this.start = start;
            this.end = (long) start + count;
        }

        boolean isFull() {
            return seen > end;
        }

        void add(Entry entry) {
            if (seen >= start && seen < end) {
                entries.add(entry);
            }
            seen++;
        }

        /** Reads from git with a limit, which spares it the search for the commit after the last that is needed. */
        static Log read(int start, int count, BiConsumer<String, Pager> walk) {
            Pager pager = new Pager(start, count);
            walk.accept("--max-count=" + Math.min(pager.end + 1, Integer.MAX_VALUE), pager);
            if (!pager.isFull() && pager.seen + pager.hidden > pager.end) {
                pager = new Pager(start, count);
                walk.accept(NO_LIMIT, pager);
            }
            return new Log(List.copyOf(pager.entries), start, pager.isFull());
        }

        /**
         * Stops git at the page's last commit. Where that changed a file which was there before, an earlier one must have
         * added it, so git need not search for that one.
         */
        static Log readFollowing(int start, int count, BiConsumer<String, Pager> walk) {
            Pager pager = new Pager(start, count);
            walk.accept("--max-count=" + Math.min(pager.end, Integer.MAX_VALUE), pager);
            boolean ended = pager.seen + pager.hidden < pager.end;
            if (ended || pager.endsInAnEdit()) {
                return new Log(List.copyOf(pager.entries), start, !ended);
            }
            pager = new Pager(start, count);
            walk.accept(NO_LIMIT, pager);
            return new Log(List.copyOf(pager.entries), start, pager.isFull());
        }

        private boolean endsInAnEdit() {
            return seen == end
                    && !entries.isEmpty()
                    && entries.getLast().changes().stream().anyMatch(change -> change.before() != null);
        }

        /** For a commit that changed the file where the project does not show it. */
        void hide() {
            hidden++;
        }
    }

    static Log read(Place place, int start, int count, boolean withFiles) {
        boolean folder = place.isFolder();
        // Not --skip: while git follows a file, that counts every commit, and misses the renames in those skipped.
        return place.git().findingRenames(renames -> {
            List<String> options = folder ? folderOptions(withFiles) : fileOptions(renames);
            BiConsumer<String, Pager> walk = (limit, pager) -> walk(place, limit, options, pager);
            return folder ? Pager.read(start, count, walk) : Pager.readFollowing(start, count, walk);
        });
    }

    /** Whether any commit changed the path. It takes a walk of the whole history to say no, so in doubt it says yes. */
    public static boolean mayExist(Place place) {
        Git git = limitedTo(place, new ArrayList<>(List.of("rev-list", "--max-count=1")))
                .within(GLANCE);
        try {
            return !ProjectGit.inTurn(git::text).isEmpty();
        } catch (Failure _) {
            return true;
        }
    }

    static long count(Place place) {
        if (place.isFolder()) {
            Git git = limitedTo(place, new ArrayList<>(List.of("rev-list", "--count")));
            return Long.parseLong(ProjectGit.inTurn(git::text).strip());
        }
        return place.git().findingRenames(renames -> {
            Pager all = new Pager(Integer.MAX_VALUE, 0);
            walk(place, NO_LIMIT, fileOptions(renames), all);
            return all.seen;
        });
    }

    private static List<String> fileOptions(String renames) {
        return List.of("--follow", renames, "--raw");
    }

    private static List<String> folderOptions(boolean withFiles) {
        return withFiles ? List.of("--no-follow", "--no-renames", "--raw") : List.of("--no-follow");
    }

    private static void walk(Place place, String limit, List<String> options, Pager pager) {
        boolean follows = options.contains("--follow");
        List<String> arguments = LogReader.log(limit);
        arguments.addAll(options);
        ProjectGit.read(limitedTo(place, arguments), process -> {
            LogReader reader = new LogReader(place.git(), process);
            while (!pager.isFull() && reader.hasMore()) {
                Entry entry = new Entry(reader.commit(), reader.changes(), List.of());
                if (follows && entry.changes().isEmpty()) {
                    pager.hide();
                } else {
                    pager.add(entry);
                }
            }
            return pager;
        });
    }

    private static Git limitedTo(Place place, List<String> arguments) {
        arguments.addAll(List.of(place.commit(), "--"));
        Git git = place.git().command(arguments);
        return place.name().isEmpty() ? git : git.endingWith(Trees.exactName(place));
    }

    /** Roughly what it takes in memory. */
    int bytes() {
        long bytes = 0;
        for (Entry entry : entries) {
            bytes += entry.commit().message().length()
                    + BYTES_OF_AN_OBJECT * (1L + entry.changes().size());
            bytes += entry.hunks().stream().mapToLong(Hunk::bytes).sum();
        }
        return (int) Math.min(bytes, Integer.MAX_VALUE / 2);
    }
}
