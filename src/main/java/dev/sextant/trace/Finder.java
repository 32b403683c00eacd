package dev.sextant.trace;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import dev.sextant.model.Deadline;
import dev.sextant.model.Kind;
import dev.sextant.model.Words;
import dev.sextant.query.QueryParser;
import dev.sextant.search.Search;
import dev.sextant.search.SearchRequest;
import dev.sextant.store.IndexedFile;
import dev.sextant.store.Snapshot;
import dev.sextant.syntax.Outline;
import dev.sextant.trace.Frame.Claim;
import dev.sextant.trace.Trace.Finding;
import dev.sextant.trace.Trace.Outcome;
import dev.sextant.trace.Trace.Place;
import dev.sextant.xref.ParsedFile;
import dev.sextant.xref.ParsedFiles;
import dev.sextant.xref.Section;
import dev.sextant.xref.Target;
import dev.sextant.xref.Xref;
import dev.sextant.xref.XrefRequest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Finds the places that a frame may mean. Where the frame does not decide among them, neither does this. */
record Finder(Snapshot snapshot, Search search, Xref xref, Suffixes suffixes, Deadline deadline) {
    private static final int CONTEXT = 2;
    private static final int MOST_CHOICES = 8;

    /** Past this many files of one name, none is opened to tell them apart. */
    private static final int MOST_OPENED = 32;

    private static final int LONGEST_FUNCTION = 1000;
    private static final int PACKAGE_WITHIN_BYTES = 16 << 10;
    private static final Pattern PACKAGE = Pattern.compile("(?m)^package +([\\pL\\pN_.]+)");
    private static final Pattern SYSTEM_CALL = Pattern.compile("__[a-z0-9]+_(compat_)?sys_(\\w+)");
    private static final Set<String> FUNCTIONS = Set.of(Kind.FUNCTION.label(), Kind.METHOD.label());

    private record Spot(IndexedFile file, int line) {}

    /** The line of a function's name, and those that it spans. */
    private record Extent(int line, int first, int last) {
        boolean holds(int other) {
            return first <= other && other <= last;
        }
    }

    Finding of(Claim claim) {
        deadline.check();
        return claim.paths().isEmpty() ? byFunction(claim) : byPath(claim);
    }

    private Finding byFunction(Claim claim) {
        if (claim.name().isBlank() || claim.function().length() > LONGEST_FUNCTION) {
            return Finding.MISSING;
        }
        XrefRequest request =
                XrefRequest.of(new Target.Named(claim.function())).withSections(Set.of(Section.DEFINITIONS));
        // A frame qualifies a method, so a bare name is not one.
        List<Spot> spots = xref.answer(snapshot, request).symbols().stream()
                .filter(symbol -> symbol.kind() != null && FUNCTIONS.contains(symbol.kind()))
                .filter(symbol -> claim.function().contains("::") || symbol.container() == null)
                .flatMap(symbol -> symbol.definitions().stream())
                .map(site -> new Spot(Xref.searched(snapshot, site.path()), site.line()))
                .distinct()
                .toList();
        return spots.isEmpty()
                ? bySystemCall(claim)
                : finding(Outcome.DEFINITION, spots, claim, "defs:" + QueryParser.quote(claim.function()));
    }

    /** Nearly every oops ends in a system call, whose function a macro names, so that no source spells it. */
    private Finding bySystemCall(Claim claim) {
        Matcher call = SYSTEM_CALL.matcher(claim.function());
        if (!call.matches()) {
            return Finding.MISSING;
        }
        String query =
                "/^" + (call.group(1) == null ? "" : "COMPAT_") + "SYSCALL_DEFINE\\d\\(" + call.group(2) + "[,)]/";
        List<Spot> spots = new ArrayList<>();
        search.run(
                snapshot,
                SearchRequest.of(QueryParser.parse(query)),
                found -> found.lines().forEach(line -> spots.add(new Spot(found.file(), line.number()))));
        return finding(Outcome.DEFINITION, spots, claim, query);
    }

    private Finding byPath(Claim claim) {
        Suffixes.Match match = claim.javaPackage().isEmpty() ? longest(claim.paths()) : inPackage(claim);
        List<IndexedFile> files = match.files();
        if (files.isEmpty()) {
            return Finding.MISSING;
        }
        String query =
                "path:" + QueryParser.quote("/" + Words.nameOf(files.getFirst().path()));
        if (files.size() <= MOST_OPENED) {
            List<Spot> confirmed = files.stream()
                    .flatMap(file -> read(file, parsed -> extents(parsed, claim)).stream()
                            .filter(extent -> claim.line() == 0 || extent.holds(claim.line()))
                            .map(extent -> new Spot(file, claim.line() == 0 ? extent.line() : claim.line())))
                    .distinct()
                    .toList();
            if (!confirmed.isEmpty()) {
                return finding(claim.line() == 0 ? Outcome.DEFINITION : Outcome.LINE, confirmed, claim, query);
            }
            // One that is too short may still be the file, in another version.
            files = files.stream()
                    .sorted(Comparator.comparing(
                            file -> read(file, parsed -> parsed.positions().lineCount() < claim.line())))
                    .toList();
        }
        List<Spot> spots =
                files.stream().map(file -> new Spot(file, claim.line())).toList();
        return finding(match.doubtful() ? Outcome.DOUBTFUL : Outcome.LINE, spots, claim, query);
    }

    private Suffixes.Match longest(List<String> readings) {
        return readings.stream()
                .map(suffixes::of)
                .reduce(Suffixes.Match.NONE, (best, next) -> next.segments() > best.segments() ? next : best);
    }

    /** A package's folders need not exist, as in Kotlin they often do not. */
    private Suffixes.Match inPackage(Claim claim) {
        String path = claim.paths().getFirst();
        Suffixes.Match match = suffixes.of(path);
        if (match.whole()) {
            return match;
        }
        List<IndexedFile> declared = suffixes.namesakes(path).stream()
                .filter(file -> read(file, Finder::packageOf).equals(claim.javaPackage()))
                .toList();
        return new Suffixes.Match(declared, 1, false, false);
    }

    private static String packageOf(ParsedFile file) {
        Matcher line = PACKAGE.matcher(file.slice(0, Math.min(file.text().length, PACKAGE_WITHIN_BYTES)));
        return line.find() ? line.group(1) : "";
    }

    private Finding finding(Outcome ifOne, List<Spot> spots, Claim claim, String query) {
        if (spots.isEmpty()) {
            return Finding.MISSING;
        }
        Outcome outcome = spots.size() == 1 ? ifOne : Outcome.SEVERAL;
        int context = outcome == Outcome.LINE || outcome == Outcome.DEFINITION ? CONTEXT : 0;
        List<Place> places = spots.stream()
                .limit(MOST_CHOICES)
                .map(spot -> read(spot.file(), file -> place(file, spot.line(), context, claim)))
                .toList();
        return new Finding(outcome, places, spots.size(), query);
    }

    private static Place place(ParsedFile file, int line, int context, Claim claim) {
        // Every lambda's function is named operator().
        List<Extent> extents =
                claim.line() == 0 || claim.name().equals("operator()") ? List.of() : extents(file, claim);
        Trace.Function elsewhere = extents.isEmpty() || extents.stream().anyMatch(extent -> extent.holds(line))
                ? null
                : new Trace.Function(claim.name(), extents.getFirst().line());
        return new Place(file.path(), line, CodeLine.around(file, line, context), elsewhere);
    }

    /** Those of the file's functions that have the frame's name, or else its declarations of one. */
    private static List<Extent> extents(ParsedFile file, Claim claim) {
        List<Extent> defined = new ArrayList<>();
        List<Extent> declared = new ArrayList<>();
        String name = claim.name();
        if (!name.isEmpty() && file.text().length <= ParsedFiles.LARGE) {
            Outline outline = file.syntax().outline();
            for (int i = 0; i < outline.size(); i++) {
                if (FUNCTIONS.contains(outline.kind(i).label())
                        && file.slice(outline.start(i), outline.end(i)).equals(name)) {
                    Extent extent = new Extent(
                            file.positions().line(outline.start(i)),
                            file.positions().line(outline.extentStart(i)),
                            file.positions().line(Math.max(outline.end(i), outline.extentEnd(i)) - 1));
                    (outline.isScope(i) ? defined : declared).add(extent);
                }
            }
        }
        return defined.isEmpty() && claim.line() == 0 ? declared : defined;
    }

    private <T> T read(IndexedFile file, Function<ParsedFile, T> reader) {
        deadline.check();
        return xref.files().read(snapshot, file, reader);
    }
}
