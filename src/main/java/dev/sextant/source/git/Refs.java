package dev.sextant.source.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A repository's branches and tags. */
public final class Refs {
    /** Where two have one short name, the earlier counts. So a clone offers the branches that it has only fetched. */
    private static final List<String> PLACES =
            List.of("refs/heads/", "refs/tags/", "refs/remotes/origin/", "refs/remotes/");

    private Refs() {}

    /** The references that a short name may stand for, the one that counts first. */
    public static List<String> fullNames(String name) {
        return PLACES.stream().map(place -> place + name).toList();
    }

    /** The commit of each wanted one, by short name. A tag of something else is left out. */
    public static SortedMap<String, String> commits(Path gitFolder, Predicate<String> wanted) {
        List<String> lines = Git.in(gitFolder, "for-each-ref", "--format=%(objectname) %(refname)")
                .text()
                .lines()
                .toList();
        Map<String, String> objects = new LinkedHashMap<>();
        Set<String> named = new HashSet<>();
        for (String place : PLACES) {
            for (String line : lines) {
                int ref = line.indexOf(' ') + 1;
                if (line.startsWith(place, ref) && !line.endsWith("/HEAD") && named.add(line)) {
                    String name = line.substring(ref + place.length());
                    if (wanted.test(name)) {
                        objects.putIfAbsent(name, line.substring(0, ref - 1));
                    }
                }
            }
        }
        Iterator<Optional<String>> peeled = peel(gitFolder, objects.values()).iterator();
        SortedMap<String, String> commits = new TreeMap<>();
        objects.keySet().forEach(name -> peeled.next().ifPresent(commit -> commits.put(name, commit)));
        return commits;
    }

    public static boolean hasCommit(Path gitFolder, String id) {
        return peel(gitFolder, List.of(id)).getFirst().isPresent();
    }

    private static List<Optional<String>> peel(Path gitFolder, Collection<String> ids) {
        String questions = ids.stream().map(id -> id + "^{commit}\n").collect(Collectors.joining());
        return Git.in(gitFolder, "cat-file", "--batch-check=%(objectname)")
                .withInput(questions.getBytes(UTF_8))
                .text()
                .lines()
                .map(answer -> Optional.of(answer).filter(id -> !id.endsWith(" missing")))
                .toList();
    }
}
