package dev.sextant.web;

import dev.sextant.history.Commit;
import dev.sextant.history.MessageLinks;
import dev.sextant.history.Place;
import gg.jte.Content;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Predicate;

/** Writes the messages of one repository's commits, with links to what they refer to. */
public final class Messages {
    private final MessageLinks links;
    private final String top;
    private final Predicate<String> hasPage;

    Messages(Place place, List<Commit> commits) {
        this.links = new MessageLinks(place.manifest().revision().origin().bugLinks());
        this.top = place.top();
        this.hasPage = links.idsWithAPage(place, commits);
    }

    public static String day(Instant time) {
        return LocalDate.ofInstant(time, ZoneOffset.UTC).toString();
    }

    public Content linked(String text) {
        return output -> {
            Html html = new Html(output);
            int at = 0;
            for (MessageLinks.Link link : links.in(text)) {
                String words = text.substring(link.start(), link.end());
                if (link instanceof MessageLinks.ToCommit && !hasPage.test(words)) {
                    continue;
                }
                html.text(text.substring(at, link.start())).markup("<a");
                switch (link) {
                    case MessageLinks.ToAddress to ->
                        html.attribute("href", to.address()).markup(" rel=\"nofollow noreferrer\"");
                    case MessageLinks.ToCommit _ -> html.attribute("href", Urls.commit(top, words));
                }
                html.markup(">").text(words).markup("</a>");
                at = link.end();
            }
            html.text(text.substring(at));
        };
    }
}
