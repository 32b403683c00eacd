package dev.sextant.suggest;

import dev.sextant.query.QueryParser;
import dev.sextant.query.Switch;
import dev.sextant.query.TypedQuery;
import dev.sextant.store.CommonWord;
import dev.sextant.store.Snapshot;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** For a query that finds nothing: the smallest edits after which it finds something, and so why it did not. */
public final class NearestQueries {
    private static final int OFFERED = 3;
    private static final int SHORTEST_MISSPELT = 4;

    /** The reason is a sentence about the query that found nothing. */
    public record Offer(String query, String reason) {}

    private final Snapshot snapshot;
    private final String text;
    private final TypedQuery query;
    private final Instant end;
    private final Set<String> tried = new HashSet<>();
    private final List<Offer> offers = new ArrayList<>();

    private NearestQueries(Snapshot snapshot, String text, Duration allowed) {
        this.snapshot = snapshot;
        this.text = text;
        this.query = new TypedQuery(text);
        this.end = Instant.now().plus(allowed);
        tried.add(text);
    }

    /** The nearest first. Each has been run, and finds something. */
    public static List<Offer> of(Snapshot snapshot, String query, Duration allowed) {
        NearestQueries nearest = new NearestQueries(snapshot, query, allowed);
        nearest.otherReadings();
        nearest.fewerFilters();
        nearest.looserTerms();
        if (nearest.offers.isEmpty()) {
            nearest.otherSpellings();
        }
        nearest.fewerTerms();
        return nearest.offers;
    }

    private void otherReadings() {
        if (Switch.CASE.isOn(query)) {
            offer(Switch.CASE.flipped(query), "It is there, but not with these capitals.");
        }
        if (Switch.REGEX.isOn(query)) {
            offer(Switch.REGEX.flipped(query), "It was read as a regex, and is there as plain text.");
        } else if (query.terms().stream()
                .anyMatch(term -> term.value().chars().anyMatch(c -> "*+|[\\^$".indexOf(c) >= 0))) {
            offer(Switch.REGEX.flipped(query), "It was read as plain text: a regex goes between slashes.");
        }
        offer(QueryParser.quote(text.strip()), "It was read as a query, and is there as plain text.");
        // Whoever presses the key for the search box, when that has the focus already, types it.
        if (text.startsWith("/") && text.lastIndexOf('/') == 0) {
            offer(text.substring(1), "It is there without the slash at its start.");
        }
    }

    private void fewerFilters() {
        int before = offers.size();
        List<TypedQuery.Part> filters =
                query.parts().stream().filter(TypedQuery.Part::isFilter).toList();
        for (TypedQuery.Part filter : filters) {
            offer(query.without(filter), "The filter " + filter.text() + " rules out every match.");
        }
        if (offers.size() == before && filters.size() > 1) {
            String bare = text;
            for (TypedQuery.Part filter : filters.reversed()) {
                bare = new TypedQuery(bare).with(filter.start(), filter.end(), "");
            }
            offer(bare.strip(), "Together, the filters rule out every match.");
        }
    }

    private void looserTerms() {
        for (TypedQuery.Term term : query.terms()) {
            String typed = text.substring(term.start(), term.end());
            if (term.isName()) {
                offer(with(term, typed + "*"), "No name is exactly " + term.value() + ", but some start so.");
                offer(with(term, term.value()), "Nothing matches " + typed + ", but that text is there.");
            } else if (typed.startsWith("word:")) {
                offer(with(term, typed.substring("word:".length())), term.value() + " is only a part of longer words.");
            } else if (term.value().contains(" ")) {
                offer(with(term, term.value()), "These words are there, but not side by side.");
            } else if (term.value().contains("::") || term.value().contains(".")) {
                offer(with(term, "defs:" + typed), "That is not written anywhere, but such a member is defined.");
            }
            if (typed.equals(term.value())) {
                offer(with(term, "path:" + typed), "No file holds " + typed + ", but a path does.");
            }
        }
    }

    private void otherSpellings() {
        Names names = new Names(snapshot, List.of());
        for (TypedQuery.Term term : query.terms()) {
            String qualified = term.value();
            String value = qualified.substring(Math.max(qualified.lastIndexOf(':'), qualified.lastIndexOf('.')) + 1);
            int start = text.lastIndexOf(value, term.end() - value.length());
            if (value.length() < SHORTEST_MISSPELT || start < term.start() || isOver()) {
                continue;
            }
            List<CommonWord> words = names.misspeltAs(value, OFFERED);
            if (words.stream().anyMatch(word -> word.folded().equalsIgnoreCase(value))) {
                continue;
            }
            for (CommonWord word : words.isEmpty() ? names.abbreviatedAs(value, 3, OFFERED) : words) {
                boolean anyCase = !term.isName() && value.equals(value.toLowerCase(Locale.ROOT));
                String spelling = anyCase
                        ? word.folded()
                        : names.called(word.folded(), 1).stream()
                                .map(Defined::name)
                                .findFirst()
                                .orElse(word.folded());
                offer(
                        query.with(start, start + value.length(), spelling),
                        value + " may be a slip for " + spelling + ".");
            }
        }
    }

    private void fewerTerms() {
        List<TypedQuery.Part> terms =
                query.parts().stream().filter(part -> !part.isFilter()).toList();
        if (terms.size() > 1) {
            for (TypedQuery.Part term : terms.reversed()) {
                offer(query.without(term), "No file that matches the rest matches " + term.text() + ".");
            }
        }
    }

    private String with(TypedQuery.Term term, String replacement) {
        return query.with(term.start(), term.end(), replacement);
    }

    private boolean isOver() {
        return offers.size() == OFFERED || Instant.now().isAfter(end);
    }

    private void offer(String other, String reason) {
        if (!isOver()
                && tried.add(other)
                && Trial.of(snapshot, other, Duration.between(Instant.now(), end)) == Trial.FINDS) {
            offers.add(new Offer(other, reason));
        }
    }
}
