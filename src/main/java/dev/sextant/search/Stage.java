package dev.sextant.search;

import dev.sextant.model.Prominence;

/** The groups that results are ranked in, best first. A file belongs to that of its best match. */
enum Stage {
    /** The query's words stand together as typed. */
    TOGETHER,
    PRIMARY_DEFINITION,
    SECONDARY_DEFINITION,
    LOCAL_DEFINITION,
    WHOLE_WORD,
    REST;

    static Stage of(Prominence prominence) {
        return switch (prominence) {
            case PRIMARY -> PRIMARY_DEFINITION;
            case SECONDARY -> SECONDARY_DEFINITION;
            case LOCAL -> LOCAL_DEFINITION;
        };
    }
}
