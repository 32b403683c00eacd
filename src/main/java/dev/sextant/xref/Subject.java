package dev.sextant.xref;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A symbol that a request asked for, while its lists are being filled. */
final class Subject {
    private final SymbolId id;
    private final @Nullable Candidate candidate;
    private final Precision precision;
    private final Map<Section, SitePage> pages = new EnumMap<>(Section.class);

    private Subject(SymbolId id, @Nullable Candidate candidate, Precision precision) {
        this.id = id;
        this.candidate = candidate;
        this.precision = precision;
    }

    static Subject of(Candidate candidate) {
        return of(candidate, candidate.precision());
    }

    static Subject of(Candidate candidate, Precision precision) {
        return new Subject(candidate.id(), candidate, precision);
    }

    /** The uses of the name that lead to no one definition. */
    static Subject spelling(String name) {
        return new Subject(SymbolId.spelling(name), null, Precision.NAME);
    }

    SymbolId id() {
        return id;
    }

    /** Null for a bare spelling. */
    @Nullable
    Candidate candidate() {
        return candidate;
    }

    /** Starts the lists that the request wants, and fills those of definitions, nearest to the origin first. */
    void open(XrefRequest request, SitePages lists, String origin) {
        XrefCursor cursor = request.cursor();
        request.sections().forEach(section -> pages.put(section, lists.open(cursor == null ? null : cursor.after())));
        for (Definition definition : candidate == null ? List.<Definition>of() : candidate.sites()) {
            Site site = definition.site();
            add(
                    definition.declaration() ? Section.DECLARATIONS : Section.DEFINITIONS,
                    new SitePage.Key(Distance.rank(origin, site.path()), site.path(), site.line(), site.column()),
                    () -> site);
        }
    }

    void add(Section section, SitePage.Key key, Supplier<Site> site) {
        SitePage page = pages.get(section);
        if (page != null) {
            page.add(key, site);
        }
    }

    boolean isEmpty() {
        return candidate == null && pages.values().stream().allMatch(page -> page.total() == 0);
    }

    Symbol toSymbol(String snapshot) {
        String encoded = id.encode();
        Map<String, Integer> totals = new LinkedHashMap<>();
        Map<String, String> next = new LinkedHashMap<>();
        pages.forEach((section, page) -> {
            totals.put(section.label(), page.total());
            page.next()
                    .ifPresent(
                            key -> next.put(section.label(), new XrefCursor(snapshot, encoded, section, key).encode()));
        });
        return new Symbol(
                encoded,
                candidate == null ? id.name() : candidate.qualifiedName(),
                candidate == null ? null : candidate.kind().label(),
                candidate == null || candidate.container().isEmpty() ? null : candidate.container(),
                precision,
                totals,
                sites(Section.DEFINITIONS),
                sites(Section.DECLARATIONS),
                sites(Section.REFERENCES),
                sites(Section.TEXTUAL),
                next);
    }

    private List<Site> sites(Section section) {
        SitePage page = pages.get(section);
        return page == null ? List.of() : page.sites();
    }
}
