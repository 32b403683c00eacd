package dev.sextant.suggest;

import dev.sextant.store.Manifest;
import dev.sextant.store.Snapshot;
import dev.sextant.xref.PathEndings;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files and members that a whole query names exactly. A search for its text misses them: a file seldom holds its own
 * name, and a class does not qualify its members.
 */
public final class NamedPlaces {
    private static final int LISTED = 5;
    private static final int LONGEST = 256;

    private static final Pattern FILE = Pattern.compile("([\\w./+-]+)(?::([1-9]\\d{0,8})(?::\\d+)?:?)?");
    private static final Pattern MEMBER = Pattern.compile("\\w+(?:(?:::|\\.)\\w+)+");

    private NamedPlaces() {}

    /** Files, then members; of each, the least nested first. With no projects named, in all. */
    public static List<Place> of(Snapshot snapshot, List<String> projects, String query) {
        String typed = query.strip();
        if (typed.length() > LONGEST) {
            return List.of();
        }
        return Stream.concat(files(snapshot, projects, typed), members(snapshot, projects, typed))
                .limit(LISTED)
                .toList();
    }

    /** A bare word is far more often a name in code than that of a script. */
    private static Stream<Place> files(Snapshot snapshot, List<String> projects, String typed) {
        Matcher file = FILE.matcher(typed);
        if (!file.matches() || typed.chars().allMatch(Names::isWordCharacter)) {
            return Stream.empty();
        }
        String tail = file.group(1);
        int line = file.group(2) == null ? 0 : Integer.parseInt(file.group(2));
        return GoTo.manifests(snapshot, projects).stream()
                .flatMap(manifest -> isPathIn(manifest, tail) ? Stream.of(tail) : PathEndings.in(manifest, tail))
                .distinct()
                .sorted(Comparator.comparingLong((String path) -> count(path, '/')))
                .map(path -> new Place(path, last(tail.length(), path), null, path, line));
    }

    private static boolean isPathIn(Manifest manifest, String path) {
        String top = manifest.revision().project() + "/";
        return path.startsWith(top)
                && manifest.entry(path.substring(top.length())).isPresent();
    }

    /** A name is listed once, at a definition if it has one. */
    private static Stream<Place> members(Snapshot snapshot, List<String> projects, String typed) {
        if (!MEMBER.matcher(typed).matches()) {
            return Stream.empty();
        }
        String qualified = typed.replace(".", "::");
        String qualifier = qualified.substring(0, qualified.lastIndexOf("::"));
        Set<List<String>> listed = new HashSet<>();
        return new Names(snapshot, projects)
                .calledBeside(lastPart(qualified), lastPart(qualifier)).stream()
                        .filter(defined -> isIn(defined, qualifier))
                        .sorted(Comparator.comparingLong(
                                        (Defined it) -> count(it.label().container(), ':'))
                                .thenComparing(it -> it.label().declaration()))
                        .filter(it -> listed.add(List.of(it.file().project(), it.qualifiedName())))
                        .map(it -> new Place(
                                it.qualifiedName(),
                                last(it.name().length(), it.qualifiedName()),
                                it.kind(),
                                it.file().path(),
                                it.line()));
    }

    private static boolean isIn(Defined defined, String qualifier) {
        return defined.file()
                .language()
                .containersOf(defined.file().path(), defined.label().container())
                .anyMatch(container -> ("::" + container).endsWith("::" + qualifier));
    }

    private static String lastPart(String qualified) {
        return qualified.substring(qualified.lastIndexOf(':') + 1);
    }

    private static long count(String text, char wanted) {
        return text.chars().filter(c -> c == wanted).count();
    }

    private static BitSet last(int characters, String name) {
        BitSet marked = new BitSet();
        marked.set(name.length() - characters, name.length());
        return marked;
    }
}
