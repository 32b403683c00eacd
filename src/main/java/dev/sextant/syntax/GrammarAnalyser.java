package dev.sextant.syntax;

import dev.sextant.model.Lapse;
import dev.sextant.syntax.treesitter.Dialect;
import dev.sextant.syntax.treesitter.Match;
import dev.sextant.syntax.treesitter.Parse;
import dev.sextant.syntax.treesitter.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The syntax tier of a language that tree-sitter parses. Where its grammar does not load, the fallback takes over. */
final class GrammarAnalyser implements Analyser {
    /** Above any version of a fallback. Raise it when the engine, a grammar or a query changes some outline. */
    private static final int VERSION = 1_000_001;

    /** A shorter file is not taken for minified. */
    private static final int SHORTEST_MINIFIED = 4096;

    private final Grammar grammar;
    private final Workers workers;
    private final Analyser fallback;
    private boolean tried;
    private volatile @Nullable String problem;

    GrammarAnalyser(Grammar grammar, Workers workers, Analyser fallback) {
        this.grammar = grammar;
        this.workers = workers;
        this.fallback = fallback;
    }

    @Override
    public int version() {
        return VERSION;
    }

    @Override
    public int versionInUse() {
        return shortfall().isEmpty() ? version() : fallback.version();
    }

    @Override
    public synchronized Optional<String> shortfall() {
        if (!tried) {
            if (parse(grammar.dialect(), new byte[0], false) instanceof Parse.Abandoned) {
                problem = "its process ends at once";
            }
            tried = true;
        }
        return Optional.ofNullable(problem)
                .map(cause ->
                        "Tree-sitter does not load (" + cause + "), so a lexer stands in, with no scopes or locals."
                                + " It needs x86-64 or AArch64, and a java.io.tmpdir that libraries can be run from.");
    }

    @Override
    public boolean hasBareMembers() {
        return grammar.bareMembers();
    }

    @Override
    public Outline outline(byte[] text) {
        return switch (parse(text, false)) {
            case null -> fallback.outline(text);
            case Parse.Abandoned(Lapse reason) -> Outline.lapsed(reason);
            case Parse.Matched matched -> outliner(text, matched).outline();
        };
    }

    @Override
    public Syntax syntax(byte[] text) {
        return switch (parse(text, true)) {
            case null -> fallback.syntax(text);
            case Parse.Abandoned(Lapse reason) ->
                new Syntax(
                        Outline.lapsed(reason), new WordAnalyser().syntax(text).tokens(), new Bindings());
            case Parse.Matched matched ->
                new GrammarBinder(grammar, text, outliner(text, matched), matched.uses()).bind();
        };
    }

    private GrammarOutliner outliner(byte[] text, Parse.Matched matched) {
        Spans spans = GrammarSpans.of(text, matched.outline());
        List<Match> matches = new ArrayList<>(matched.outline());
        if (matched.hasErrors()) {
            matches.addAll(Salvage.from(text, spans, grammar.definingWords()));
        }
        return new GrammarOutliner(text, matches, spans);
    }

    /** Null if the grammar does not load. */
    private @Nullable Parse parse(byte[] text, boolean withUses) {
        if (text.length > Lapse.MOST_BYTES) {
            return new Parse.Abandoned(Lapse.HUGE);
        }
        if (isMinified(text)) {
            return new Parse.Abandoned(Lapse.MINIFIED);
        }
        if (shortfall().isPresent()) {
            return null;
        }
        Dialect withMarkup = grammar.withMarkup();
        if (withMarkup == null || !closesATag(text)) {
            return parse(grammar.dialect(), text, withUses);
        }
        Parse first = parse(withMarkup, text, withUses);
        if (first instanceof Parse.Matched matched
                && matched.hasErrors()
                && parse(grammar.dialect(), text, withUses) instanceof Parse.Matched second
                && !second.hasErrors()) {
            return second;
        }
        return first;
    }

    private @Nullable Parse parse(Dialect dialect, byte[] text, boolean withUses) {
        try {
            return workers.parse(dialect, text, withUses);
        } catch (Workers.Unloadable e) {
            problem = e.getMessage();
            return null;
        }
    }

    private static boolean isMinified(byte[] text) {
        int enough = text.length < SHORTEST_MINIFIED ? 0 : Math.ceilDiv(text.length, Lapse.LONGEST_MEAN_LINE);
        int lines = 1;
        for (int at = 0; at < text.length && lines < enough; at++) {
            lines += text[at] == '\n' ? 1 : 0;
        }
        return lines < enough;
    }

    private static boolean closesATag(byte[] text) {
        for (int at = 1; at + 1 < text.length; at++) {
            if (text[at] == '/' && (text[at - 1] == '<' || text[at + 1] == '>')) {
                return true;
            }
        }
        return false;
    }
}
