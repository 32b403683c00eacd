package dev.sextant.testing;

import java.util.Random;
import java.util.stream.LongStream;

/** Seeds for property tests: a few fixed ones and a new one each run. {@code -Dseed=N} repeats a failure. */
public final class Seeds {
    public static final String FEW = "dev.sextant.testing.Seeds#few";

    private Seeds() {}

    public static LongStream few() {
        Long asked = Long.getLong("seed");
        return asked != null ? LongStream.of(asked) : LongStream.of(1, 2, new Random().nextInt(1_000_000));
    }
}
