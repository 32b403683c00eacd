package dev.sextant.xref;

import dev.sextant.model.Failure;
import dev.sextant.model.FileEntry;
import dev.sextant.model.Skip;
import dev.sextant.search.Search;
import dev.sextant.store.IndexedFile;
import dev.sextant.store.Snapshot;
import dev.sextant.syntax.Outline;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Answers every question about symbols. One instance serves all threads and snapshots. */
public final class Xref {
    private static final int MOST_SYMBOLS = 100;

    /** All the lists of one answer together hold this many sites at most. */
    private static final int MOST_SITES = 200_000;

    /** That of a very common name takes tens of megabytes to make. */
    private static final int ANSWERS_AT_ONCE = 4;

    private static final Comparator<Candidate> MOST_PROMINENT = Comparator.comparing(
                    (Candidate candidate) -> !candidate.isDefined())
            .thenComparing(Candidate::role)
            .thenComparing(Candidate::isConstructor)
            .thenComparing(Candidate::isMember)
            .thenComparing(Candidate::isConfined)
            .thenComparing(candidate -> candidate.id().path())
            .thenComparingInt(candidate -> candidate.sites().getFirst().position());

    private record Name(String spelling, Meaning meaning) {}

    private final Search search;
    private final ParsedFiles files = new ParsedFiles();
    private final Turns answers = new Turns(ANSWERS_AT_ONCE, "other cross-references");

    public Xref(Search search) {
        this.search = search;
    }

    public ParsedFiles files() {
        return files;
    }

    public Labeller labeller(Snapshot snapshot) {
        return new Labeller(snapshot, files, new Occurrences(search, snapshot));
    }

    public FileOutline outline(Snapshot snapshot, String path) {
        return files.read(snapshot, searched(snapshot, path), FileOutline::of);
    }

    /** A request with a cursor needs the snapshot that the cursor names. */
    public XrefAnswer answer(Snapshot snapshot, XrefRequest request) {
        return answers.take(() -> makeAnswer(snapshot, request));
    }

    private XrefAnswer makeAnswer(Snapshot snapshot, XrefRequest request) {
        Occurrences occurrences = new Occurrences(search, snapshot);
        XrefCursor cursor = request.cursor();
        List<Subject> found = find(snapshot, occurrences, request.target()).stream()
                .filter(subject -> cursor == null || subject.id().encode().equals(cursor.symbol()))
                .toList();
        if (found.size() > MOST_SYMBOLS) {
            occurrences.stop("the limit of " + MOST_SYMBOLS + " symbols (the name has " + found.size()
                    + "; qualify it, or search for its definitions)");
        }
        List<Subject> subjects = found.subList(0, Math.min(found.size(), MOST_SYMBOLS));
        String origin = request.target() instanceof Target.At at ? at.path() : "";
        SitePages lists = new SitePages(request.limit(), MOST_SITES);
        subjects.forEach(subject -> subject.open(request, lists, origin));
        if (!subjects.isEmpty() && request.sections().stream().anyMatch(Section::holdsUses)) {
            new UseScan(snapshot, files, occurrences, subjects).run();
        }
        List<Symbol> symbols = subjects.stream()
                .filter(subject -> !subject.isEmpty())
                .map(subject -> subject.toSymbol(snapshot.id()))
                .toList();
        return new XrefAnswer(symbols, occurrences.stopped() == null, occurrences.stopped());
    }

    /** A use or a declaration leads to its definition, a definition to its references, and an include to its file. */
    public Destination destination(Snapshot snapshot, Target.At at) {
        return files.read(snapshot, searched(snapshot, at.path()), file -> file.includedAt(at.line(), at.column()))
                .map(included -> Includes.resolve(snapshot, at.path(), included))
                .orElseGet(() -> destinationOfName(snapshot, at));
    }

    private Destination destinationOfName(Snapshot snapshot, Target.At at) {
        Meaning meaning = nameAt(snapshot, new Occurrences(search, snapshot), at)
                .map(Name::meaning)
                .orElse(Meaning.UNKNOWN);
        Candidate symbol = meaning.sole().orElse(null);
        if (symbol == null) {
            return meaning.likely().isEmpty() && meaning.possible().isEmpty()
                    ? new Destination.References()
                    : new Destination.Definitions();
        }
        boolean isDefinition = symbol.sites().stream()
                .anyMatch(site -> !site.declaration()
                        && site.path().equals(at.path())
                        && site.site().line() == at.line());
        if (meaning.defining() && (isDefinition || !symbol.isDefined())) {
            return new Destination.References();
        }
        return symbol.clearestFrom(at.path())
                .<Destination>map(site -> new Destination.Line(site.path(), site.line()))
                .orElseGet(Destination.Definitions::new);
    }

    private List<Subject> find(Snapshot snapshot, Occurrences occurrences, Target target) {
        return switch (target) {
            case Target.At at ->
                nameAt(snapshot, occurrences, at)
                        .map(name -> meanings(name, at.path()))
                        .orElse(List.of());
            case Target.Named(String name) -> named(occurrences, name);
            case Target.Identified(String id) -> List.of(identified(snapshot, occurrences, SymbolId.parse(id)));
        };
    }

    private Optional<Name> nameAt(Snapshot snapshot, Occurrences occurrences, Target.At at) {
        return files.read(snapshot, searched(snapshot, at.path()), file -> {
            if (at.line() > file.positions().lineCount()) {
                throw Failure.notFound(
                        at.path() + " has " + file.positions().lineCount() + " lines, so no line " + at.line());
            }
            FileNames names = new FileNames(file, occurrences::candidates);
            int offset = file.positions().offset(at.line(), at.column());
            int token = file.identifierAt(offset);
            if (token < 0) {
                // The name of an operator or a destructor does not start with an identifier.
                Outline outline = file.syntax().outline();
                for (int i = 0; i < outline.size() && outline.start(i) <= offset; i++) {
                    if (offset < outline.end(i)) {
                        return Optional.of(new Name(file.nameOf(i), names.definedBy(i)));
                    }
                }
                token = offset > 0 ? file.identifierAt(offset - 1) : -1;
            }
            return token < 0 ? Optional.empty() : Optional.of(new Name(names.spelling(token), names.likeliest(token)));
        });
    }

    private static List<Subject> meanings(Name name, String path) {
        Meaning meaning = name.meaning();
        Comparator<Candidate> nearest = Comparator.comparingInt((Candidate candidate) -> candidate.rankFrom(path))
                .thenComparing(MOST_PROMINENT);
        List<Subject> subjects = Stream.concat(
                        meaning.likely().stream().sorted(nearest).map(it -> Subject.of(it, meaning.precision())),
                        meaning.possible().stream().sorted(nearest).map(it -> Subject.of(it, Precision.NAME)))
                .toList();
        return subjects.isEmpty() ? List.of(Subject.spelling(name.spelling())) : subjects;
    }

    private static List<Subject> named(Occurrences occurrences, String typed) {
        String qualified = typed.strip().replace(".", "::");
        String name = Names.last(qualified);
        String qualifier = Names.outer(qualified.startsWith("::") ? qualified.substring(2) : qualified);
        if (name.isEmpty()) {
            throw Failure.badInput("'" + typed + "' is not a name; write one like open or Table::open");
        }
        List<Subject> subjects = occurrences.candidates(name).all().stream()
                .filter(candidate -> qualifier.isEmpty() || candidate.isNamedBy(qualifier))
                .sorted(MOST_PROMINENT)
                .map(Subject::of)
                .toList();
        return subjects.isEmpty() && qualifier.isEmpty() ? List.of(Subject.spelling(name)) : subjects;
    }

    private Subject identified(Snapshot snapshot, Occurrences occurrences, SymbolId id) {
        if (id.family() == Family.UNKNOWN) {
            return Subject.spelling(id.name());
        }
        Optional<Candidate> symbol = id.family() == Family.LOCAL
                ? snapshot.find(id.path())
                        .flatMap(file -> files.read(
                                snapshot, file, parsed -> new FileNames(parsed, occurrences::candidates).local(id)))
                : occurrences.candidates(id.name()).identified(id);
        return Subject.of(symbol.orElseThrow(() ->
                Failure.notFound(id.path() + " no longer defines " + id.name() + "; search for defs:" + id.name())));
    }

    /** The file, or a failure that says why the index has no text for it. */
    public static IndexedFile searched(Snapshot snapshot, String path) {
        return snapshot.find(path).orElseThrow(() -> {
            int slash = path.indexOf('/');
            String reason = slash < 0
                    ? null
                    : snapshot.manifest(path.substring(0, slash))
                            .flatMap(manifest -> manifest.entry(path.substring(slash + 1)))
                            .map(FileEntry::skip)
                            .map(Skip::explanation)
                            .orElse(null);
            return Failure.notFound(
                    reason == null
                            ? "no indexed file has the path " + path + "; a path starts with its project's name"
                            : path + " is not searched. " + reason);
        });
    }
}
