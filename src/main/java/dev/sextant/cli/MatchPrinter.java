package dev.sextant.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints matches as ripgrep does: under a heading for each file on a terminal, else as {@code path:line:text}. */
final class MatchPrinter {
    private static final String PATH = "\u001b[35m";
    private static final String NUMBER = "\u001b[32m";
    private static final String MATCH = "\u001b[1;31m";
    private static final String PLAIN = "\u001b[0m";

    private final Shell shell;
    private final LocalPaths paths;
    private final boolean coloured;
    private final boolean separated;
    private final StringBuilder line = new StringBuilder();
    private boolean first = true;

    /** With {@code separated}, a line of two dashes stands between lines that are not neighbours. */
    MatchPrinter(Shell shell, LocalPaths paths, boolean coloured, boolean separated) {
        this.shell = shell;
        this.paths = paths;
        this.coloured = coloured;
        this.separated = separated;
    }

    void printCount(Answers.Found file) {
        shell.print(pathOf(file) + ":" + file.matchingLines());
    }

    void print(Answers.Found file) {
        String path = pathOf(file);
        if (file.lines().isEmpty()) {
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

    private void printRow(@Nullable String path, Answers.Row row) {
        char separator = row.ranges().isEmpty() ? '-' : ':';
        line.setLength(0);
        if (path != null) {
            line.append(path).append(separator);
        }
        line.append(styled(NUMBER, Integer.toString(row.number()))).append(separator);
        line.append(row.offset() > 0 ? "…" : "");
        String text = Printable.of(row.text());
        int shown = 0;
        for (int[] range : coloured ? row.ranges() : List.<int[]>of()) {
            line.append(text, shown, range[0]).append(styled(MATCH, text.substring(range[0], range[1])));
            shown = range[1];
        }
        shell.print(line.append(text, shown, text.length()));
    }

    private String pathOf(Answers.Found file) {
        return styled(PATH, Printable.of(paths.shown(file.path())));
    }

    private String styled(String style, String text) {
        return coloured ? style + text + PLAIN : text;
    }
}
