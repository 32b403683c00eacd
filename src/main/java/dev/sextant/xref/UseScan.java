package dev.sextant.xref;

import dev.sextant.search.FileMatches;
import dev.sextant.search.Line;
import dev.sextant.search.Match;
import dev.sextant.store.Snapshot;
import dev.sextant.syntax.Languages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Goes once through every occurrence of a name, and files each under the symbols that it may mean. */
final class UseScan {
    private record Entry(Subject subject, Section section) {}

    private final Snapshot snapshot;
    private final ParsedFiles files;
    private final Occurrences occurrences;
    private final String name;
    private final Candidates candidates;
    private final Map<SymbolId, Subject> subjects = new HashMap<>();

    /** The subjects all have one name. */
    UseScan(Snapshot snapshot, ParsedFiles files, Occurrences occurrences, List<Subject> subjects) {
        this.snapshot = snapshot;
        this.files = files;
        this.occurrences = occurrences;
        this.name = subjects.getFirst().id().name();
        this.candidates = occurrences.candidates(name);
        subjects.forEach(subject -> this.subjects.put(subject.id(), subject));
    }

    void run() {
        List<String> homes =
                subjects.values().stream().map(UseScan::home).distinct().toList();
        String only = homes.size() == 1 ? homes.getFirst() : "";
        occurrences.forEachFileUsing(
                name, only.isEmpty() ? null : snapshot.find(only).orElseThrow(), this::visit);
    }

    /** The one file that can use the symbol, or "". */
    private static String home(Subject subject) {
        Candidate candidate = subject.candidate();
        return candidate != null && candidate.isConfined() ? subject.id().path() : "";
    }

    private void visit(FileMatches found) {
        String path = found.file().path();
        if (!Languages.byId(found.file().entry().language()).hasSyntax()) {
            Meaning meaning = candidates.ofWord(path);
            file(found, (_, _) -> meaning);
        } else if (needsScopes(found)) {
            files.read(snapshot, found.file(), parsed -> {
                FileNames names = new FileNames(parsed, occurrences::candidates);
                file(found, (_, match) -> {
                    int token = parsed.identifierAt(match.position());
                    // The name may be only a part of another, as Table is of ~Table.
                    return token >= 0 && names.spelling(token).equals(name) ? names.meaning(token) : null;
                });
                return found;
            });
        } else {
            Map<Usage, Meaning> meanings = new HashMap<>();
            file(
                    found,
                    (line, match) -> match.definition() != null
                            ? null
                            : meanings.computeIfAbsent(
                                    Usage.inLine(Occurrences.enclosing(line), line.text(), match.start(), match.end()),
                                    usage -> candidates.ofUse(path, usage)));
        }
    }

    /** Only a file that has a local or a member of the name can hide other symbols behind it. */
    private static boolean needsScopes(FileMatches found) {
        return found.lines().stream()
                .flatMap(line -> line.matches().stream())
                .map(Match::definition)
                .anyMatch(defined -> defined != null
                        && (defined.kind().isLocal() || !defined.container().isEmpty()));
    }

    private void file(FileMatches found, BiFunction<Line, Match, @Nullable Meaning> meaningOf) {
        String path = found.file().path();
        IdentityHashMap<Meaning, List<Entry>> entries = new IdentityHashMap<>();
        for (Line line : found.lines()) {
            for (Match match : line.matches()) {
                Meaning meaning = meaningOf.apply(line, match);
                if (meaning == null || meaning.defining()) {
                    continue;
                }
                SitePage.Key key =
                        new SitePage.Key(Distance.SAME_PROJECT, path, line.number(), Occurrences.column(line, match));
                for (Entry entry : entries.computeIfAbsent(meaning, this::entries)) {
                    entry.subject().add(entry.section(), key, () -> site(entry.subject(), path, line, match));
                }
            }
        }
    }

    private List<Entry> entries(Meaning meaning) {
        List<Entry> entries = new ArrayList<>();
        meaning.likely().forEach(symbol -> enter(entries, symbol.id(), Section.REFERENCES));
        meaning.possible().forEach(symbol -> enter(entries, symbol.id(), Section.TEXTUAL));
        if (meaning.sole().isEmpty()) {
            enter(entries, SymbolId.spelling(name), Section.REFERENCES);
        }
        // Any use of a class's name may construct it.
        for (Subject subject : subjects.values()) {
            Candidate constructor = subject.candidate();
            if (constructor != null
                    && constructor.isConstructor()
                    && meaning.likely().stream()
                            .anyMatch(type -> type.family() == Family.TYPE && constructor.isIn(type.qualifiedName()))) {
                entries.add(new Entry(subject, Section.TEXTUAL));
            }
        }
        return entries;
    }

    private void enter(List<Entry> entries, SymbolId id, Section section) {
        Subject subject = subjects.get(id);
        if (subject != null) {
            entries.add(new Entry(subject, section));
        }
    }

    private static Site site(Subject subject, String path, Line line, Match match) {
        Site site = Occurrences.site(path, line, match);
        Candidate symbol = subject.candidate();
        return symbol != null && symbol.isCallable() && Usage.isCalled(line.text(), match.end())
                ? site.withRole("call")
                : site;
    }
}
