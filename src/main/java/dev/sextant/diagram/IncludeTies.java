package dev.sextant.diagram;

import dev.sextant.search.Tier;
import dev.sextant.store.IndexedFile;
import dev.sextant.store.Snapshot;
import dev.sextant.xref.Inclusions;
import dev.sextant.xref.Inclusions.Inclusion;
import java.util.List;

/** Ties between files. */
record IncludeTies(Snapshot snapshot, Inclusions inclusions) implements Ties {
    @Override
    public Found of(Thing thing, Side side) {
        IndexedFile file = snapshot.find(thing.path()).orElse(null);
        if (file == null) { // a link, or a file that is too large to search
            return new Found(thing, List.of(), Tier.COMPILER, null);
        }
        Inclusions.Found found = side == Side.UP ? inclusions.of(file) : inclusions.in(file);
        List<Tie> ties = found.lines().stream()
                .map(it -> new Tie(side == Side.UP ? Thing.file(it.path()) : included(it), false, it.path(), it.line()))
                .toList();
        boolean compiled = snapshot.facts().has(file)
                && found.lines().stream().allMatch(it -> it.compiled() || it.target() == null);
        return new Found(thing, ties, compiled ? Tier.COMPILER : Tier.SYNTAX, found.stopped());
    }

    private static Thing included(Inclusion line) {
        if (line.target() != null) {
            return Thing.file(line.target());
        }
        return line.undecided() ? Thing.undecided(line.name()) : Thing.outside(line.name());
    }
}
