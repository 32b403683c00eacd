package dev.sextant.web;

import dev.sextant.query.ParsedQuery;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lines Matching.
 *
 * @param dimmed how many lines hold a defined word without defining it, whether they are shown or hidden
 */
public record MorePage(
        View view,
        ParsedQuery parsed,
        String tier,
        List<SymbolChoice> symbols,
        List<Row> rows,
        int dimmed,
        @Nullable String stopped) {

    private static final int SYMBOLS_LISTED = 24;

    /** All that the page's address holds. */
    public record View(String path, String query, @Nullable String symbol, boolean hidesDimmed) {
        public View withSymbol(@Nullable String id) {
            return new View(path, query, id, hidesDimmed);
        }

        public View switched() {
            return new View(path, query, symbol, !hidesDimmed);
        }

        public String url() {
            String url = Urls.more(path, query);
            url = symbol == null ? url : Urls.with(url, "symbol", symbol);
            return hidesDimmed ? Urls.with(url, "hide", "true") : url;
        }
    }

    /** The symbols that head the page. The others are still chosen by a click on a match. */
    public List<SymbolChoice> listed() {
        return symbols.stream()
                .filter(symbol -> symbol.order() < SYMBOLS_LISTED || symbol.chosen())
                .toList();
    }
}
