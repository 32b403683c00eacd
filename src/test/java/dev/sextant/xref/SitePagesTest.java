package dev.sextant.xref;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SitePagesTest {
    private final SitePages lists = new SitePages(XrefRequest.ALL, 100);

    @Test
    void aLongListTakesTheRoomThatShortOnesLeave() {
        List<SitePage> shortOnes =
                IntStream.range(0, 10).mapToObj(_ -> filled(1)).toList();
        SitePage longOne = filled(90);

        assertThat(shortOnes).allSatisfy(page -> assertThat(page.sites()).hasSize(1));
        assertThat(longOne.sites()).hasSize(90);
        assertThat(longOne.next()).isEmpty();
    }

    @Test
    void pastTheBoundEachListKeepsItsStartAndGoesOn() {
        List<SitePage> pages = List.of(filled(80), filled(80), filled(80));

        assertThat(pages.stream().mapToInt(page -> page.sites().size()).sum()).isBetween(50, 100);
        assertThat(pages).allSatisfy(page -> {
            int shown = page.sites().size();
            assertThat(page.sites()).map(Site::line).isEqualTo(upTo(shown));
            assertThat(page.next().map(SitePage.Key::line)).contains(shown);
            assertThat(page.total()).isEqualTo(80);
        });
    }

    private SitePage filled(int sites) {
        SitePage page = lists.open(null);
        List<Integer> lines = new ArrayList<>(upTo(sites));
        Collections.shuffle(lines, new Random(1));
        for (int line : lines) {
            page.add(new SitePage.Key(0, "p/a.c", line, 1), () -> Site.of("p/a.c", line, 1, 1, "n", 0));
        }
        return page;
    }

    private static List<Integer> upTo(int last) {
        return IntStream.rangeClosed(1, last).boxed().toList();
    }
}
