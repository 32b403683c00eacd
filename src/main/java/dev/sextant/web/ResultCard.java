package dev.sextant.web;

import dev.sextant.model.Kind;
import dev.sextant.search.FileMatches;
import dev.sextant.search.Line;
import dev.sextant.search.Match;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The lines of one file under one heading, with any lines of context.
 *
 * @param endsFile whether it is the last card of its file
 */
public record ResultCard(ResultGroup group, FileMatches file, List<Line> lines, boolean endsFile) {
    /**
     * A row in a run of adjacent ones.
     *
     * @param indentation what all rows of the run have, and so is left out
     * @param around the {@code around} that shows the lines beside it; null if they are shown
     */
    public record Entry(
            Row row,
            int indentation,
            boolean afterGap,
            @Nullable String around) {}

    /** The same on every page of a search. */
    public String key() {
        return group.label() + ":" + file.file().path();
    }

    public boolean leavesOutMatches() {
        return endsFile && file.matchingLines() > file.lines().size();
    }

    ResultCard with(List<Line> others) {
        return new ResultCard(group, file, others, endsFile);
    }

    public List<Entry> entries() {
        boolean hasContext = lines.stream().anyMatch(line -> line.matches().isEmpty());
        List<Entry> entries = new ArrayList<>();
        for (int first = 0, end = 1; first < lines.size(); first = end++) {
            while (end < lines.size()
                    && lines.get(end).number() == lines.get(end - 1).number() + 1) {
                end++;
            }
            List<Row> run = lines.subList(first, end).stream().map(this::row).toList();
            int indentation = run.stream()
                    .filter(row -> !row.text().isBlank())
                    .mapToInt(Row::indentation)
                    .min()
                    .orElse(0);
            for (int i = 0; i < run.size(); i++) {
                Row row = run.get(i);
                boolean atEdge = (i == 0 && row.number() > 1) || i == run.size() - 1;
                boolean afterGap = hasContext && i == 0 && first > 0;
                entries.add(new Entry(row, indentation, afterGap, atEdge ? row.number() + ":" + key() : null));
            }
        }
        return entries;
    }

    private Row row(Line line) {
        Row row = Row.of(file.file(), line);
        return line.matches().isEmpty() ? row.dimmed() : definesFunction(line) ? row.withoutScope() : row;
    }

    private static boolean definesFunction(Line line) {
        return line.matches().stream()
                .map(Match::definition)
                .anyMatch(it ->
                        it != null && !it.declaration() && (it.kind() == Kind.FUNCTION || it.kind() == Kind.METHOD));
    }

    /** In the order of the headings, and under each in the order of the files. */
    static List<ResultCard> of(List<FileMatches> files) {
        boolean definedInSource = files.stream()
                .anyMatch(file -> file.lines().stream()
                        .anyMatch(it -> ResultGroup.of(file, it, true) == ResultGroup.DEFINITIONS));
        List<ResultCard> cards = new ArrayList<>();
        for (FileMatches file : files) {
            TreeMap<ResultGroup, List<Line>> lines = file.lines().stream()
                    .collect(Collectors.groupingBy(
                            line -> ResultGroup.of(file, line, definedInSource), TreeMap::new, Collectors.toList()));
            if (lines.isEmpty()) {
                lines.put(ResultGroup.of(file.file().entry().role()), List.of());
            }
            lines.forEach((group, held) -> cards.add(new ResultCard(group, file, held, group == lines.lastKey())));
        }
        cards.sort(Comparator.comparing(ResultCard::group));
        return cards;
    }
}
