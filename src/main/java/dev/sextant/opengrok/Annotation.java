package dev.sextant.opengrok;

import dev.sextant.history.Blame;
import dev.sextant.history.Commit;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** One line of what {@code /api/v1/annotation} answers. */
public record Annotation(String revision, String author, String description, String version) {
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern(
                    "EEE MMM dd HH:mm:ss 'UTC' uuuu", Locale.ENGLISH)
            .withZone(ZoneOffset.UTC);

    public static List<Annotation> of(Blame blame) {
        return blame.runs().stream()
                .flatMap(run -> Collections.nCopies(run.lineCount(), of(blame, run.source())).stream())
                .toList();
    }

    private static Annotation of(Blame blame, Blame.Source source) {
        return switch (source) {
            case Blame.Committed(Commit commit, var _, var _) ->
                new Annotation(
                        commit.id(),
                        commit.author().name(),
                        "changeset: %s\nsummary: %s\nuser: %s\ndate: %s"
                                .formatted(
                                        commit.id(),
                                        commit.subject(),
                                        commit.author().nameAndEmail(),
                                        DATE.format(commit.author().time())),
                        blame.rank(commit) + "/" + blame.ranks().size());
            case Blame.Unknown unknown -> new Annotation("", "", unknown.label(), "");
        };
    }
}
