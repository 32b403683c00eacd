package dev.sextant.web;

import dev.sextant.model.Words;
import dev.sextant.store.Snapshot;
import dev.sextant.xref.Section;
import dev.sextant.xref.Site;
import dev.sextant.xref.SymbolAnswer;
import dev.sextant.xref.Synopsis;
import dev.sextant.xref.Xref;
import dev.sextant.xref.XrefAnswer;
import dev.sextant.xref.XrefRequest;
import io.javalin.http.Context;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is said of the name under the pointer. Counting the uses of a common name takes a search of the whole index, so
 * the card comes without counts, and asks again for them.
 *
 * @param symbol the likeliest meaning, or null if the name has none
 */
public record HoverCard(XrefAnswer answer, @Nullable SymbolAnswer symbol, Synopsis synopsis, boolean counted) {
    static void serve(Context context, Snapshots snapshots, Xref xref) {
        Parameters parameters = new Parameters(context);
        boolean counted = parameters.flag("count");
        XrefRequest request = XrefRequest.of(parameters.xref().target())
                .withLimit(counted ? XrefRequest.DEFAULT_LIMIT : 1)
                .withSections(counted ? Section.USUAL : Set.of(Section.DEFINITIONS, Section.DECLARATIONS));
        try (Snapshot snapshot = snapshots.open(parameters)) {
            XrefAnswer answer = xref.answer(snapshot, request);
            SymbolAnswer symbol = answer.symbols().stream().findFirst().orElse(null);
            Synopsis synopsis = symbol == null ? Synopsis.NONE : xref.synopsis(snapshot, symbol);
            Replies.page(context, "hoverCard", new HoverCard(answer, symbol, synopsis, counted));
        }
    }

    /** Its nearest definition, or else declaration. */
    public static @Nullable Site home(SymbolAnswer symbol) {
        return Stream.concat(symbol.definitions().stream(), symbol.declarations().stream())
                .findFirst()
                .orElse(null);
    }

    public static String countsUrl(SymbolAnswer symbol) {
        return Urls.with(Urls.with(Urls.CARD_PART, "id", symbol.id()), "count", "true");
    }

    /** Such as {@code 41 references}. */
    public List<String> counts(SymbolAnswer symbol) {
        return Section.USUAL.stream()
                .filter(section -> symbol.total(section) > (isHome(section) ? 1 : 0)
                        || (section == Section.REFERENCES && symbol.total(Section.TEXTUAL) == 0))
                .map(section -> (answer.complete() && !symbol.isLowerBound(section) ? "" : "at least ")
                        + count(section, symbol.total(section)))
                .toList();
    }

    private static boolean isHome(Section section) {
        return section == Section.DEFINITIONS || section == Section.DECLARATIONS;
    }

    private static String count(Section section, int total) {
        return switch (section) {
            case DEFINITIONS -> Words.count(total, "definition");
            case DECLARATIONS -> Words.count(total, "declaration");
            case BASES -> Words.count(total, "base");
            case DERIVED -> Words.number(total) + " derived";
            case OVERRIDES -> "overrides " + Words.number(total);
            case OVERRIDDEN_BY -> "overridden by " + Words.number(total);
            case ASSIGNED -> Words.count(total, "function") + " assigned";
            case ASSIGNED_TO -> "assigned to " + Words.count(total, "field");
            case REFERENCES -> Words.count(total, "reference");
            case TEXTUAL -> Words.number(total) + (total == 1 ? " textual match" : " textual matches");
            case CALLERS, CALLEES -> Words.count(total, "call");
        };
    }
}
