package dev.sextant.web;

import dev.sextant.history.Change;
import dev.sextant.history.Comparison;
import dev.sextant.history.Contents;
import dev.sextant.history.FileDiff;
import dev.sextant.history.Version;
import dev.sextant.model.Words;
import gg.jte.Content;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A comparison as a commit's page and a difference's both show it. A null commit stands for what is indexed. */
public final class DiffView {
    private final Parameters request;
    private final Comparison comparison;
    private final DiffFormat format;

    DiffView(Parameters request, Comparison comparison) {
        this.request = request;
        this.comparison = comparison;
        this.format = DiffFormat.of(request);
    }

    public Comparison comparison() {
        return comparison;
    }

    public DiffFormat format() {
        return format;
    }

    /** Text is offered only where it can be the whole difference. */
    public List<DiffFormat> formats() {
        return Patch.isPossible(comparison)
                ? List.of(DiffFormat.SIDE_BY_SIDE, DiffFormat.UNIFIED, DiffFormat.TEXT)
                : List.of(DiffFormat.SIDE_BY_SIDE, DiffFormat.UNIFIED);
    }

    public String url(DiffFormat other) {
        return GitUrls.changing(request, "format", other == DiffFormat.SIDE_BY_SIDE ? null : other.letter());
    }

    public static String kind(Change change) {
        if (change.before() == null || change.after() == null) {
            return change.before() == null ? "added" : "deleted";
        }
        return change.formerPath() != null ? "renamed" : "";
    }

    public @Nullable String beforeUrl(Change change) {
        return url(change.before(), comparison.before());
    }

    public @Nullable String afterUrl(Change change) {
        return url(change.after(), comparison.after());
    }

    private static @Nullable String url(@Nullable Version version, @Nullable String commit) {
        return version == null
                ? null
                : commit == null ? GitUrls.file(version.path(), null) : GitUrls.of(version, commit);
    }

    /** The page of this file's difference alone. */
    public String ownUrl(Change change) {
        String before = comparison.before();
        String after = comparison.after();
        String url = before == null && after != null && change.before() == null
                ? Urls.commit(change.path(), after)
                : GitUrls.diff(change, before, after);
        return format == DiffFormat.SIDE_BY_SIDE ? url : Urls.with(url, "format", format.letter());
    }

    public Content table(FileDiff file) {
        Change change = file.change();
        boolean oneSided = change.before() == null || change.after() == null;
        return new DiffTable(
                file.hunks(),
                oneSided && format == DiffFormat.SIDE_BY_SIDE
                        ? (change.before() == null ? DiffFormat.NEW : DiffFormat.OLD)
                        : format,
                beforeUrl(change),
                afterUrl(change),
                Urls.with(ownUrl(change), "full", "1"));
    }

    /** Why the file has no table. */
    public String remark(FileDiff file) {
        Change change = file.change();
        return switch (file.omission()) {
            case BINARY -> "This is a binary file.";
            case SUBMODULE -> "This is a submodule; its own history says what changed.";
            case TOO_LARGE ->
                "This file is past the limit for differences, which is " + Words.size(Contents.LARGEST) + " or "
                        + Words.count(Contents.MOST_LINES, "line") + ".";
            case ABSENT -> "The repository lacks this file's content: it is a partial clone, or damaged.";
            case NO_ROOM ->
                hasOwnPage(file)
                        ? "This difference is too long for this page."
                        : "This difference is past the limit of " + Words.count(Comparison.LINES_OF_ONE_FILE, "line")
                                + ".";
            case null -> change.before() == null || change.after() == null ? "This file is empty." : "No line changed.";
        };
    }

    public boolean hasOwnPage(FileDiff file) {
        return file.omission() == FileDiff.Omission.NO_ROOM && comparison.total() > 1;
    }

    public @Nullable String earlierUrl() {
        int start = comparison.start() - Comparison.FILES_IN_A_PAGE;
        return comparison.start() == 0 ? null : GitUrls.changing(request, "start", start <= 0 ? null : "" + start);
    }

    public @Nullable String laterUrl() {
        int start = comparison.start() + comparison.files().size();
        return start < comparison.total() ? GitUrls.changing(request, "start", "" + start) : null;
    }
}
