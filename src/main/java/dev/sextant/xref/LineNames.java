package dev.sextant.xref;

import dev.sextant.search.Line;
import dev.sextant.search.Match;
import dev.sextant.store.IndexedFile;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives one name's matches in a file their meanings from their lines alone, which spares parsing the file. It knows no
 * blocks, so a local hides the name for the rest of its function.
 */
final class LineNames {
    private final String path;
    private final Visible visible;
    private final Map<Usage, Meaning> meanings = new HashMap<>();
    private @Nullable Line lastLocal;

    LineNames(IndexedFile file, Candidates candidates) {
        this.path = file.path();
        this.visible = candidates.visibleFrom(path, file.language());
    }

    /** Takes the matches in order. Null for a definition, or for the use of a local. */
    @Nullable
    Meaning meaning(Line line, Match match) {
        if (lastLocal != null && !inOneFunction(lastLocal, line)) {
            lastLocal = null;
        }
        var defined = match.definition();
        if (defined != null) {
            lastLocal = defined.kind().isLocal() ? line : lastLocal;
            return null;
        }
        Usage usage = Usage.inLine(line.scopeContainer(), line.text(), match.start(), match.end());
        return lastLocal != null && usage.mayBeLocal()
                ? null
                : meanings.computeIfAbsent(usage, _ -> visible.ofUse(path, usage));
    }

    private static boolean inOneFunction(Line earlier, Line line) {
        String scope = line.scope();
        return earlier.number() == line.number()
                || (scope != null
                        && scope.equals(earlier.scope())
                        && line.scopeContainer().equals(earlier.scopeContainer()));
    }
}
