package dev.sextant.web;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.sextant.store.Snapshot;
import dev.sextant.xref.Section;
import dev.sextant.xref.Site;
import dev.sextant.xref.Symbol;
import dev.sextant.xref.Target;
import dev.sextant.xref.Xref;
import dev.sextant.xref.XrefAnswer;
import dev.sextant.xref.XrefRequest;
import io.javalin.http.Context;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** References: what {@code /api/xref} holds, by section, then path, then line. */
public record SymbolPage(XrefRequest request, XrefAnswer answer) {
    static void serve(Context context, Snapshots snapshots, Xref xref) {
        Parameters parameters = new Parameters(context);
        XrefRequest request = parameters.xref();
        try (Snapshot snapshot = snapshots.open(parameters, request)) {
            Replies.page(context, "symbol", new SymbolPage(request, xref.answer(snapshot, request)));
        }
    }

    /** The name that was asked for, as far as it is known. */
    public String name() {
        if (request.target() instanceof Target.Named(String name)) {
            return name;
        }
        return answer.symbols().isEmpty() ? "" : answer.symbols().getFirst().spelling();
    }

    public boolean hasSeveral() {
        return answer.symbols().size() > 1;
    }

    /** Whether the page shows only some sections, so that it links to the whole. */
    public boolean isPartial() {
        return request.sections().size() < Section.values().length;
    }

    /** Symbols of one name have much the same textual matches, so a page of several only links to each list. */
    public boolean lists(Section section) {
        return section != Section.TEXTUAL || !hasSeveral();
    }

    /** An empty list of references is shown, to say that the symbol has no use. */
    public boolean shows(Symbol symbol, Section section) {
        return symbol.total(section) > 0
                ? lists(section)
                : section == Section.REFERENCES && !isPartial() && symbol.total(Section.TEXTUAL) == 0;
    }

    /** Where the symbol is first defined, or else declared; empty if the answer holds neither list. */
    public static String fileOf(Symbol symbol) {
        return Stream.concat(symbol.definitions().stream(), symbol.declarations().stream())
                .map(Site::path)
                .findFirst()
                .orElse("");
    }

    public Collection<List<Row>> rowsByFile(Symbol symbol, Section section) {
        return Row.of(symbol.sites(section), symbol.spelling()).stream()
                .map(row -> section == Section.DEFINITIONS && symbol.spelling().equals(row.scope())
                        ? row.withoutScope()
                        : row)
                .collect(groupingBy(Row::path, LinkedHashMap::new, toList()))
                .values();
    }

    public @Nullable String nextUrl(Symbol symbol, Section section) {
        String cursor = symbol.next().get(section.label());
        if (cursor == null) {
            return null;
        }
        String url = request.target() instanceof Target.At at ? Urls.symbolAt(at.toString()) : Urls.symbol(symbol.id());
        return Urls.with(Urls.with(url, "limit", Integer.toString(request.limit())), "cursor", cursor);
    }

    public static String title(Section section) {
        return switch (section) {
            case DEFINITIONS -> "Definitions";
            case DECLARATIONS -> "Declarations";
            case REFERENCES -> "References";
            case TEXTUAL -> "Textual matches";
        };
    }
}
