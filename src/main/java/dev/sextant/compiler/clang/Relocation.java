package dev.sextant.compiler.clang;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Maps the paths of a database that was made in another folder, or on another machine, to where they are now. */
final class Relocation {
    private static final int SAMPLE = 200;

    private record Move(Path from, Path to) {}

    /** The deepest first. */
    private final List<Move> moves;

    private Relocation(List<Move> moves) {
        this.moves = moves.stream()
                .sorted(Comparator.comparingInt(move -> -move.from.getNameCount()))
                .toList();
    }

    /**
     * The old root is the folder that, swapped for the project, makes the most files exist. An old build folder that is
     * gone is taken to be the one that holds the database.
     */
    static Relocation infer(List<Path> files, List<Path> directories, Path project, Path databaseFolder) {
        Map<Path, Integer> votes = new TreeMap<>();
        for (int i = 0; i < files.size(); i += 1 + files.size() / SAMPLE) {
            Path file = files.get(i);
            for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
                if (Files.exists(project.resolve(folder.relativize(file)))) {
                    votes.merge(folder, 1, Integer::sum);
                }
            }
        }
        Path oldRoot = project;
        for (Map.Entry<Path, Integer> vote : votes.entrySet()) {
            if (vote.getValue() > votes.getOrDefault(oldRoot, 0)) {
                oldRoot = vote.getKey();
            }
        }
        List<Move> moves = new ArrayList<>(List.of(new Move(oldRoot, project), new Move(project, project)));
        directories.stream()
                .reduce(Relocation::commonFolder)
                .filter(build -> !Files.exists(new Relocation(moves).apply(build)))
                .ifPresent(build -> moves.add(new Move(build, databaseFolder)));
        return new Relocation(moves);
    }

    Path apply(Path path) {
        for (Move move : moves) {
            if (path.startsWith(move.from)) {
                return move.to.resolve(move.from.relativize(path));
            }
        }
        return path;
    }

    /** The path as the compiler, run in the directory, would have taken it. */
    static Path resolve(Path directory, String path) {
        Path joined = directory.resolve(path);
        Path plain = joined.normalize();
        // After a symbolic link, ".." leads elsewhere than its spelling says.
        if (!plain.equals(joined) && path.contains("..") && Files.exists(joined)) {
            Path real = SourceRoots.real(joined);
            return real.equals(SourceRoots.real(plain)) ? plain : real;
        }
        return plain;
    }

    private static Path commonFolder(Path a, Path b) {
        Path common = a;
        while (!b.startsWith(common)) {
            common = common.resolve("..").normalize();
        }
        return common;
    }
}
