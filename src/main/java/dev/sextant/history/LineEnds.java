package dev.sextant.history;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.sextant.source.git.Git;
import java.util.List;

/** Converts line ends as git would on a commit. It asks only for settings: handed the file, git would run its filters. */
final class LineEnds {
    private LineEnds() {}

    /** A file that was committed with CRLF stays as it is, as does one that git takes for binary. */
    static byte[] asCommitted(Place place, byte[] indexed, byte[] committed) {
        String bytes = new String(indexed, ISO_8859_1);
        boolean converts = bytes.contains("\r\n")
                && !bytes.contains("\0")
                && !new String(committed, ISO_8859_1).contains("\r\n")
                && isConverted(place);
        return converts ? bytes.replace("\r\n", "\n").getBytes(ISO_8859_1) : indexed;
    }

    /** See "End-of-line conversion" in gitattributes(5). {@code crlf} is the old name of {@code text}. */
    private static boolean isConverted(Place place) {
        Git attributes = place.git()
                .command("check-attr", "-z", "--cached", "text", "crlf", "eol", "--")
                .endingWith(Trees.exactName(place));
        // For each attribute in turn: the path, its name and its value.
        String[] fields = ProjectGit.inTurn(attributes::text).split("\0", -1);
        for (int value = 2; value < fields.length; value += 3) {
            if (!fields[value].equals("unspecified")) {
                return !fields[value].equals("unset");
            }
        }
        Git setting = place.git().command("config", "--type=bool-or-str", "--get", "core.autocrlf");
        return ProjectGit.inTurn(setting::answer)
                .filter(List.of("true", "input")::contains)
                .isPresent();
    }
}
