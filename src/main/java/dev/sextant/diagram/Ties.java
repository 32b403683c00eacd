package dev.sextant.diagram;

import dev.sextant.search.Tier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One relation between things, for one request. */
interface Ties {
    /**
     * The ties on one side of a thing.
     *
     * @param thing the one that was asked about, with all that is now known of it
     * @param ties may name a thing several times
     * @param tier the lowest that any of them rests on
     * @param stopped the limit that cut the list short, if one did
     */
    record Found(
            Thing thing,
            List<Tie> ties,
            Tier tier,
            @Nullable String stopped) {}

    Found of(Thing thing, Side side);
}
