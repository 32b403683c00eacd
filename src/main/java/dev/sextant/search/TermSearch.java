package dev.sextant.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.model.Deadline;
import dev.sextant.model.Occurrence;
import dev.sextant.model.Prominence;
import dev.sextant.model.Region;
import dev.sextant.query.CaseFolding;
import dev.sextant.query.NamePattern;
import dev.sextant.query.Plan;
import dev.sextant.query.Query;
import dev.sextant.query.Ranges;
import dev.sextant.query.TextPattern;
import dev.sextant.store.Candidates;
import dev.sextant.store.Chunk;
import dev.sextant.store.CompiledFile;
import dev.sextant.store.Labels;
import dev.sextant.store.Snapshot;
import dev.sextant.syntax.Language;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One term of a query against one snapshot: where it may match, where it does, and how well. Threads may share it. */
final class TermSearch {
    private static final Plan NOTHING = new Plan.Or(List.of());

    private final Query.Term term;
    private final BitSet files;
    private final Entities entities;

    /** Null for a pattern that spans lines, as its parts may lie in different chunks. */
    private final @Nullable Candidates chunks;

    /** The one name that the term looks for, as typed. */
    private final @Nullable String name;

    private final byte[] nameBytes;
    private final boolean ranksWholeWords;

    TermSearch(Query.Term term, Snapshot snapshot) {
        this.term = term;
        this.name = switch (term) {
            case Query.Text text -> text.pattern().name();
            case Query.Definitions definitions -> definitions.name().exactName();
            case Query.References references -> references.name().exactName();
        };
        this.nameBytes = name == null ? new byte[0] : name.getBytes(UTF_8);
        this.ranksWholeWords =
                term instanceof Query.Text && name != null && name.chars().allMatch(TermSearch::isWordByte);
        TextPattern spanning = spanningPattern();
        if (spanning == null) {
            chunks = snapshot.candidates(plan());
            files = chunks.files();
        } else {
            chunks = null;
            files = filesAcrossChunks(spanning.plan(), snapshot.size(), snapshot::candidates);
        }
        this.entities = new Entities(snapshot);
        if (asksAboutUse()) {
            files.and(snapshot.facts().files());
        }
    }

    private Plan plan() {
        return switch (term) {
            case Query.Text text -> text.pattern().plan();
            case Query.References references -> references.name().plan();
            case Query.Definitions definitions -> {
                List<Plan> defined = new ArrayList<>();
                for (Prominence prominence : Prominence.values()) {
                    defined.add(defined(prominence));
                }
                yield definitions.name().prefix().isEmpty() ? definitions.name().plan() : new Plan.Or(defined);
            }
        };
    }

    static BitSet filesAcrossChunks(Plan plan, int size, Function<Plan, Candidates> index) {
        BitSet files = new BitSet();
        switch (plan) {
            case Plan.And(List<Plan> parts) -> {
                files.set(0, size);
                parts.forEach(part -> files.and(filesAcrossChunks(part, size, index)));
            }
            case Plan.Or(List<Plan> parts) -> parts.forEach(part -> files.or(filesAcrossChunks(part, size, index)));
            default -> files.or(index.apply(plan).files());
        }
        return files;
    }

    /** The files that may hold the term. Not to be changed. */
    BitSet files() {
        return files;
    }

    /** The first chunk at or after {@code from} that may hold the term, in one of its {@link #files}, or -1. */
    int nextChunk(int file, int from, int chunkCount) {
        return chunks != null ? chunks.nextChunk(file, from) : from < chunkCount ? from : -1;
    }

    /** The pattern, if it must be matched against a file's whole text. */
    @Nullable
    TextPattern spanningPattern() {
        return term instanceof Query.Text text && text.pattern().spansLines() ? text.pattern() : null;
    }

    /** Appends the term's matches in the chunk, before any is {@link #keeps narrowed} away. */
    void find(Chunk chunk, Language language, Ranges out, Deadline deadline) {
        switch (term) {
            case Query.Text text -> text.pattern().find(chunk.text(), 0, chunk.length(), out, deadline);
            case Query.References references ->
                fitted(references.name(), language).findIdentifiers(chunk.text(), 0, chunk.length(), out, deadline);
            case Query.Definitions definitions -> {
                Labels labels = chunk.labels();
                NamePattern pattern = fitted(definitions.name(), language);
                for (int i = 0; i < labels.definitionCount(); i++) {
                    if (pattern.matches(chunk.text(), labels.start(i), labels.end(i), deadline)) {
                        out.add(labels.start(i), labels.end(i));
                    }
                }
            }
        }
    }

    private static NamePattern fitted(NamePattern name, Language language) {
        return language.ignoresCase() ? name.inAnyCase() : name;
    }

    /** Whether a match is one after all, given where it stands. */
    boolean keeps(Chunk chunk, int start, int end) {
        Labels labels = chunk.labels();
        if (term instanceof Query.References && labels.regionAt(start) != Region.CODE) {
            return false;
        }
        Query.Narrowing narrowing = term.narrowing();
        if (!narrowing.regions().isEmpty() && !narrowing.regions().contains(labels.regionAt(start))) {
            return false;
        }
        if (narrowing.kinds().isEmpty()) {
            return true;
        }
        int first = labels.definitionOverlapping(start, end);
        for (int i = first; i >= 0 && i < labels.definitionCount() && labels.start(i) < end; i++) {
            if (narrowing.kinds().contains(labels.kind(i))) {
                return true;
            }
        }
        return false;
    }

    boolean asksAboutUse() {
        return term.narrowing().use() != Query.Use.ANY;
    }

    /** Whether it must know a match's line and column, which take time to find. */
    boolean needsSpots() {
        return asksAboutUse() || qualified() != null;
    }

    /** For a term that {@link #needsSpots}: whether a match that it {@link #keeps} is one after all. */
    boolean keepsSpot(Spot match, Language language, Deadline deadline) {
        NamePattern qualified = qualified();
        return (qualified == null
                        || new Qualifier(
                                        fitted(qualified, language),
                                        entities.snapshot().facts())
                                .fits(match, language))
                && (!asksAboutUse() || isUsedAsAsked(match, deadline));
    }

    private @Nullable NamePattern qualified() {
        NamePattern pattern = switch (term) {
            case Query.Text _ -> null;
            case Query.Definitions definitions -> definitions.name();
            case Query.References references -> references.name();
        };
        return pattern == null || pattern.qualifier().isEmpty() ? null : pattern;
    }

    private boolean isUsedAsAsked(Spot match, Deadline deadline) {
        CompiledFile compiled = entities.snapshot().facts().of(match.file());
        boolean unreferenced = term.narrowing().use() == Query.Use.UNREFERENCED;
        return compiled.meantAt(match.line(), match.byteColumn()).stream()
                .filter(it -> it.form() == Occurrence.Form.DEFINITION)
                .map(it -> entities.of(compiled.symbol(it.symbol()), match.file()))
                .anyMatch(entity -> entities.isUnreferenced(entity, deadline) == unreferenced);
    }

    /** The rank of a match. A file with such a match is sure to satisfy {@link #planFor} that stage. */
    Rank rank(Chunk chunk, int start, int end) {
        if (name == null && !(term instanceof Query.Definitions)) {
            return Rank.REST;
        }
        Labels labels = chunk.labels();
        byte[] text = chunk.text();
        int definition = labels.definitionOverlapping(start, end);
        if (definition >= 0 && labels.start(definition) == start && labels.end(definition) == end) {
            return Rank.of(
                    labels.definition(definition), Arrays.equals(text, start, end, nameBytes, 0, nameBytes.length));
        }
        boolean wholeWord = ranksWholeWords
                && (start == 0 || !isWordByte(text[start - 1]))
                && (end == chunk.length() || !isWordByte(text[end]));
        return wholeWord ? Rank.WHOLE_WORD : Rank.REST;
    }

    /** What a file must hold for this term to put it in a stage. */
    Plan planFor(Stage stage) {
        return switch (stage) {
            case TOGETHER -> NOTHING;
            case PRIMARY_DEFINITION -> defined(Prominence.PRIMARY);
            case SECONDARY_DEFINITION -> defined(Prominence.SECONDARY);
            case LOCAL_DEFINITION -> defined(Prominence.LOCAL);
            case WHOLE_WORD -> ranksWholeWords && name != null ? new Plan.Word(CaseFolding.fold(name)) : NOTHING;
            case REST -> new Plan.Everything();
        };
    }

    private Plan defined(Prominence prominence) {
        if (name != null) {
            return new Plan.Defined(prominence, CaseFolding.fold(name), false);
        }
        if (term instanceof Query.Definitions definitions) {
            String prefix = definitions.name().prefix();
            return prefix.isEmpty()
                    ? new Plan.Everything()
                    : new Plan.Defined(prominence, CaseFolding.fold(prefix), true);
        }
        return NOTHING;
    }

    static boolean isWordByte(int c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
    }
}
