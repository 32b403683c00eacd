package dev.sextant.cli;

import dev.sextant.search.CommitMatch;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Prints matches as ripgrep does: under a heading for each file on a terminal, else as {@code path:line:text}. */
final class MatchPrinter {
    private static final String PATH = "\u001b[35m";
    private static final String NUMBER = "\u001b[32m";
    private static final String COMMIT = "\u001b[33m";
    private static final String MATCH = "\u001b[1;31m";
    private static final String PLAIN = "\u001b[0m";

    private static final int REVISIONS_NAMED = 5;

    private final Shell shell;
    private final LocalPaths paths;
    private final @Nullable String revision;
    private final boolean coloured;
    private final boolean separated;
    private final StringBuilder line = new StringBuilder();
    private boolean first = true;

    /** With {@code separated}, a line of two dashes stands between lines that are not neighbours. */
    MatchPrinter(Shell shell, LocalPaths paths, @Nullable String revision, boolean coloured, boolean separated) {
        this.shell = shell;
        this.paths = paths;
        this.revision = revision;
        this.coloured = coloured;
        this.separated = separated;
    }

    void printCount(Answers.Found file) {
        shell.print(pathOf(file) + ":" + (file.matchingLines() > 0 ? file.matchingLines() : file.matchingCommits()));
    }

    void print(Answers.Found file) {
        String path = pathOf(file);
        List<CommitMatch> commits = Objects.requireNonNullElse(file.commits(), List.of());
        if (file.lines().isEmpty() && commits.isEmpty()) {
            shell.print(path);
            return;
        }
        boolean headed = shell.interactive();
        if (!first && (headed || separated)) {
            shell.print(headed ? "" : "--");
        }
        first = false;
        if (headed) {
            shell.print(path);
        }
        commits.forEach(commit -> printCommit(headed ? "" : path + ":", commit));
        int previous = 0;
        for (Answers.Row row : file.lines()) {
            if (separated && previous > 0 && row.number() > previous + 1) {
                shell.print("--");
            }
            previous = row.number();
            printRow(headed ? null : path, row);
        }
        if (headed) {
            shell.flush();
        }
    }

    private void printCommit(String prefix, CommitMatch commit) {
        line.setLength(0);
        line.append(prefix).append(styled(COMMIT, "commit " + commit.shortId())).append(':');
        line.append(Printable.of(commit.day() + " " + commit.author() + ": "));
        if (!commit.text().equals(commit.subject())) {
            line.append(Printable.of(commit.subject())).append(" … ");
        }
        printMarked(
                commit.text(),
                commit.ranges().stream()
                        .map(range -> new int[] {range.getFirst(), range.getLast()})
                        .toList());
    }

    private void printRow(@Nullable String path, Answers.Row row) {
        char separator = row.ranges().isEmpty() ? '-' : ':';
        line.setLength(0);
        if (path != null) {
            line.append(path).append(separator);
        }
        line.append(styled(NUMBER, Integer.toString(row.number()))).append(separator);
        line.append(row.offset() > 0 ? "…" : "");
        printMarked(row.text(), row.ranges());
    }

    private void printMarked(String raw, List<int[]> ranges) {
        String text = Printable.of(raw);
        int shown = 0;
        for (int[] range : coloured ? ranges : List.<int[]>of()) {
            line.append(text, shown, range[0]).append(styled(MATCH, text.substring(range[0], range[1])));
            shown = range[1];
        }
        shell.print(line.append(text, shown, text.length()));
    }

    private String pathOf(Answers.Found file) {
        return styled(PATH, Printable.of(revisionsOf(file) + paths.shown(file.path())));
    }

    /** In front of the path, as {@code git grep} has them, unless the command's own option says the same. */
    private String revisionsOf(Answers.Found file) {
        List<String> revs = file.revs();
        if (revs == null
                || revs.isEmpty()
                || (revs.size() == 1 && revs.getFirst().equals(revision))) {
            return "";
        }
        int named = Math.min(revs.size(), REVISIONS_NAMED);
        return String.join(",", revs.subList(0, named)) + (named < revs.size() ? ",+" + (revs.size() - named) : "")
                + ":";
    }

    private String styled(String style, String text) {
        return coloured ? style + text + PLAIN : text;
    }
}
