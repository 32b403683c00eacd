package dev.sextant.cli;

import dev.sextant.search.CommitMatch;
import dev.sextant.search.SearchSummary;
import dev.sextant.search.Status;
import dev.sextant.xref.FileOutline;
import dev.sextant.xref.XrefAnswer;
import dev.sextant.xref.XrefRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** Where the reading commands get their answers: a data folder, or a server. */
interface Answers extends AutoCloseable {
    /** A matching file, in the shape of the API's file object. */
    record Found(
            String path,
            @Nullable List<String> revs,
            int matchingLines,
            List<Row> lines,
            int matchingCommits,
            @Nullable List<CommitMatch> commits) {}

    /**
     * A line of a file.
     *
     * @param offset where the text starts in a line that was clipped
     * @param ranges the start and end of each match; a line of context has none
     */
    record Row(int number, String text, int offset, List<int[]> ranges) {}

    /** A query, how many lines of each file are wanted, how many lines around each of those, and at which revision. */
    record Question(
            String query, int lines, int context, @Nullable String revision) {}

    /** How a search ended: how many files matched, and the limit that stopped it, if one did. */
    record Ending(int files, @Nullable String stopped, SearchSummary.@Nullable Coverage coverage) {}

    Ending search(Question question, Consumer<Found> files);

    /** Writes each matching file as the API's file object. */
    Ending searchAsJson(Question question, Consumer<Consumer<JsonGenerator>> files);

    /** Of the request, the target, the limit, the sections and the roles count. */
    XrefAnswer xref(XrefRequest request, @Nullable String revision);

    FileOutline outline(String path, @Nullable String revision);

    Status status();

    /** The folder of each project whose source is on this machine. */
    Map<String, Path> folders();

    /** Where each file under a project's {@code @external} lies, by its path in the index; empty if that is not known. */
    default Map<String, Path> externalFiles() {
        return Map.of();
    }

    @Override
    void close();
}
