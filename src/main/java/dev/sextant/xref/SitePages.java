package dev.sextant.xref;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lists of one answer, which share a bound on the sites that they keep. Past it, the longest ones are shortened. */
final class SitePages {
    private final List<SitePage> pages = new ArrayList<>();
    private final int mostSites;
    private int limit;
    private int kept;

    /** The limit is that of each list. */
    SitePages(int limit, int mostSites) {
        this.limit = Math.min(limit, mostSites);
        this.mostSites = mostSites;
    }

    SitePage open(SitePage.@Nullable Key after) {
        SitePage page = new SitePage(this, after);
        pages.add(page);
        return page;
    }

    int limit() {
        return limit;
    }

    /** Hears that a list has grown by one site. */
    void grew() {
        kept++;
        while (kept > mostSites) {
            limit /= 2;
            kept = pages.stream().mapToInt(page -> page.shortenTo(limit)).sum();
        }
    }
}
