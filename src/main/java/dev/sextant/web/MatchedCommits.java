package dev.sextant.web;

import dev.sextant.search.CommitMatch;
import dev.sextant.search.FileMatches;
import dev.sextant.source.git.Checkout;
import gg.jte.Content;
import java.util.List;

/** What a result page shows of the commits that {@code hist:} found for a file. */
public final class MatchedCommits {
    private static final int SHOWN = 5;

    private MatchedCommits() {}

    public static List<CommitMatch> shown(FileMatches file) {
        return file.commits().stream().limit(SHOWN).toList();
    }

    public static String url(FileMatches file, CommitMatch commit) {
        String folder = file.revisions()
                .getFirst()
                .origin()
                .checkoutOf(file.file().entry().path())
                .map(Checkout::folder)
                .orElse("");
        return Urls.commit(Parameters.clean(file.file().project() + "/" + folder), commit.id());
    }

    public static Content marked(CommitMatch commit) {
        return output -> {
            Html html = new Html(output);
            String text = commit.text();
            int shown = 0;
            for (List<Integer> range : commit.ranges()) {
                html.text(text.substring(shown, range.getFirst()));
                shown = range.getLast();
                html.markup("<mark>")
                        .text(text.substring(range.getFirst(), shown))
                        .markup("</mark>");
            }
            html.text(text.substring(shown));
        };
    }
}
