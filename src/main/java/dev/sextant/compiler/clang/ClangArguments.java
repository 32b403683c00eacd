package dev.sextant.compiler.clang;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns a unit into libclang's command line. */
final class ClangArguments {
    private static final String USER = "-I";
    private static final String SYSTEM = "-isystem";

    /** The compiler ignores {@code -I} for these; {@code -isystem} would move them ahead of the C++ library. */
    private static final Pattern STANDARD_FOLDER = Pattern.compile(".*/usr(/local)?/include(/[^/]+-linux-[^/]+)?");

    private static final Pattern ESSENTIAL = Pattern.compile("(?s)-[xDUIiF].*|-nostd.*|--sysroot=.*");

    private final Path resources;
    private final SourceRoots roots;
    private final Map<String, List<String>> listings = new HashMap<>();

    ClangArguments(Path resources, SourceRoots roots) {
        this.resources = resources;
        this.roots = roots;
    }

    /** Those that any version of clang takes, for any target. */
    static List<String> essential(List<String> flags) {
        return flags.stream().filter(ESSENTIAL.asMatchPredicate()).toList();
    }

    List<String> of(Unit unit, List<String> flags) {
        // -Wno-everything also lifts the warnings that clang, unlike GCC, makes errors of.
        List<String> arguments =
                new ArrayList<>(List.of("-resource-dir=" + resources, "-Wno-everything", "-ferror-limit=0"));
        if (Files.isDirectory(unit.directory())) {
            arguments.addAll(List.of("-Xclang", "-working-directory=" + unit.directory()));
        }
        for (String flag : flags) {
            if (flag.startsWith(CompilerFlags.INCLUDE)) {
                // Past the driver, which would put a precompiled header beside the file in its place.
                arguments.addAll(
                        List.of("-Xclang", "-include", "-Xclang", flag.substring(CompilerFlags.INCLUDE.length())));
            } else if (!flag.startsWith(USER) && !flag.startsWith(SYSTEM)) {
                arguments.add(flag);
            }
        }
        arguments.addAll(searchPath(flags));
        arguments.add(unit.file().toString());
        return arguments;
    }

    /**
     * libclang reports no references in system headers, and skips their bodies. So whatever the build called them, the
     * folders under a root become user folders, and the others system folders. All system folders are searched last, so
     * one stays a user folder if it shares a name with a later user folder.
     */
    private List<String> searchPath(List<String> flags) {
        List<String> folders = Stream.of(USER, SYSTEM)
                .flatMap(flag -> flags.stream().filter(word -> word.startsWith(flag)))
                .toList();
        List<String> path = new ArrayList<>();
        List<String> laterUserFolders = new ArrayList<>();
        for (String word : folders.reversed()) {
            String folder = word.substring(word.startsWith(USER) ? USER.length() : SYSTEM.length());
            if (folder.startsWith("=") || STANDARD_FOLDER.matcher(folder).matches()) {
                path.add(word);
            } else if (roots.overlap(Path.of(folder)) || sharesName(folder, laterUserFolders)) {
                path.add(USER + folder);
                laterUserFolders.add(folder);
            } else {
                path.add(SYSTEM + folder);
            }
        }
        return path.reversed();
    }

    private boolean sharesName(String folder, List<String> others) {
        Set<String> names = new HashSet<>(listing(folder));
        return others.stream().anyMatch(other -> !Collections.disjoint(names, listing(other)));
    }

    private List<String> listing(String folder) {
        return listings.computeIfAbsent(folder, _ -> {
            String[] names = Path.of(folder).toFile().list();
            return names == null ? List.of() : List.of(names);
        });
    }
}
