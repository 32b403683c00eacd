package dev.sextant.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Makes a repository from a seed: C files that are added, edited, renamed and deleted on the {@link #BRANCHES}, which
 * merge into one another, with tags named {@code vN}. Messages and lines are made of the {@link #WORDS}.
 */
public final class RandomHistory {
    public static final List<String> BRANCHES = List.of("main", "topic", "stable/1");
    public static final List<String> WORDS =
            List.of("pool", "grow", "shrink", "lock", "buffer", "flush", "cursor", "spill", "größe", "parse");

    private static final List<String> FOLDERS = List.of("", "src/", "src/deep/", "lib/", "with space/");
    private static final List<String> AUTHORS = List.of("Author One", "Author Two", "Author Three");
    private static final int FIRST_FILES = 5;

    private record Tip(int mark, SortedMap<String, List<String>> files) {}

    private final Random random;
    private final StringBuilder script = new StringBuilder();
    private final Map<String, Tip> tips = new TreeMap<>();
    private int serial;

    private RandomHistory(long seed) {
        random = new Random(seed);
    }

    /** A new repository of that many commits in the folder, with {@code main} checked out. */
    public static WorkTree create(Path folder, long seed, int commits) {
        RandomHistory history = new RandomHistory(seed);
        history.start();
        for (int mark = 2; mark <= commits; mark++) {
            history.step(mark);
        }
        WorkTree tree = WorkTree.init(folder);
        tree.feed(history.script.toString().getBytes(UTF_8), "fast-import", "--quiet");
        tree.git("reset", "--hard", "--quiet");
        return tree;
    }

    private void start() {
        SortedMap<String, List<String>> files = new TreeMap<>();
        for (int i = 0; i < FIRST_FILES; i++) {
            files.put(newPath(), newLines(10 + random.nextInt(50)));
        }
        commit("main", 1, List.of(), files);
        for (String branch : BRANCHES) {
            tips.put(branch, new Tip(1, files));
            script.append("reset refs/heads/%s\nfrom :1\n\n".formatted(branch));
        }
    }

    private void step(int mark) {
        String branch = random.nextBoolean() ? "main" : pick(BRANCHES);
        Tip tip = tips.get(branch);
        Tip other = tips.get(pick(BRANCHES));
        SortedMap<String, List<String>> files = new TreeMap<>(tip.files());
        if (other.mark() != tip.mark() && random.nextInt(3) == 0) {
            other.files().forEach((path, theirs) -> files.merge(path, theirs, this::merged));
            commit(branch, mark, List.of(tip, other), files);
        } else {
            for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                change(files);
            }
            commit(branch, mark, List.of(tip), files);
        }
        if (random.nextInt(8) == 0) {
            script.append(
                    random.nextBoolean()
                            ? "reset refs/tags/v%d\nfrom :%d\n\n".formatted(mark, mark)
                            : "tag v%d\nfrom :%d\ntagger %s\ndata 0\n\n".formatted(mark, mark, identity(mark)));
        }
    }

    /** One side's lines, or some of each. */
    private List<String> merged(List<String> ours, List<String> theirs) {
        return switch (ours.equals(theirs) ? 0 : random.nextInt(3)) {
            case 0 -> ours;
            case 1 -> theirs;
            default ->
                Stream.concat(
                                ours.stream().limit(ours.size() / 2),
                                theirs.stream().skip(theirs.size() / 2))
                        .toList();
        };
    }

    private void change(SortedMap<String, List<String>> files) {
        String path = pick(List.copyOf(files.keySet()));
        int kind = random.nextInt(14);
        if (kind == 0) {
            files.put(newPath(), newLines(5 + random.nextInt(40)));
        } else if (kind == 1 && files.size() > FIRST_FILES) {
            files.remove(path);
        } else if (kind == 2) {
            files.put(newPath(), files.remove(path));
        } else if (kind == 3) {
            files.put(newPath(), edited(files.remove(path)));
        } else {
            files.put(path, edited(files.get(path)));
        }
    }

    private List<String> edited(List<String> before) {
        List<String> lines = new ArrayList<>(before);
        for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
            int at = random.nextInt(lines.size() + 1);
            lines.subList(at, Math.min(lines.size(), at + random.nextInt(3))).clear();
            lines.addAll(at, newLines(random.nextInt(3) + (lines.isEmpty() ? 1 : 0)));
        }
        return lines;
    }

    /** Some lines repeat, so that a difference can be drawn in more than one way. */
    private List<String> newLines(int count) {
        return Stream.generate(() -> switch (random.nextInt(8)) {
                    case 0 -> "";
                    case 1 -> "// " + pick(WORDS);
                    default -> "int %s_%d(void) { return %s; }".formatted(pick(WORDS), serial++, pick(WORDS));
                })
                .limit(count)
                .toList();
    }

    private String newPath() {
        return pick(FOLDERS) + pick(WORDS) + serial++ + ".c";
    }

    private void commit(String branch, int mark, List<Tip> parents, SortedMap<String, List<String>> files) {
        String identity = identity(mark);
        script.append("commit refs/heads/%s\nmark :%d\nauthor %s\ncommitter %s\n"
                .formatted(branch, mark, identity, identity));
        data("%s %s %s\n\nStep %d, about the %s.\n"
                .formatted(parents.size() > 1 ? "Merge" : "Change", pick(WORDS), pick(WORDS), mark, pick(WORDS)));
        for (int i = 0; i < parents.size(); i++) {
            script.append(i == 0 ? "from :" : "merge :")
                    .append(parents.get(i).mark())
                    .append('\n');
        }
        Map<String, List<String>> before =
                parents.isEmpty() ? Map.of() : parents.getFirst().files();
        before.keySet().stream()
                .filter(path -> !files.containsKey(path))
                .forEach(path -> script.append("D ").append(path).append('\n'));
        files.forEach((path, lines) -> {
            if (!Objects.equals(before.get(path), lines)) {
                script.append("M 100644 inline ").append(path).append('\n');
                data(String.join("\n", lines) + "\n");
            }
        });
        script.append('\n');
        tips.put(branch, new Tip(mark, files));
    }

    private String identity(int mark) {
        return "%s <author@example.org> %d +0000"
                .formatted(pick(AUTHORS), WorkTree.FIRST_SECOND - 1_000_000 + mark * 60L);
    }

    private void data(String text) {
        script.append("data ").append(text.getBytes(UTF_8).length).append('\n').append(text);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
