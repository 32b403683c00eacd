package dev.sextant.model;

import java.time.Duration;

/** Why less is known of a file than its language allows. Manifests store the ordinal, so add new reasons at the end. */
public enum Lapse {
    /** The machine lacked something. The file is still in the syntax tier, and is analysed again once that is cured. */
    SHORTFALL("analysed only in part", "It can now, so index again."),
    HUGE("too large to parse", "The limit is " + (Lapse.MOST_BYTES >> 20) + " MB."),
    MINIFIED(
            "minified",
            "The lines average more than " + Lapse.LONGEST_MEAN_LINE + " bytes and " + Lapse.MOST_WORDS_A_LINE
                    + " words of code."),
    DEEP("nested too deeply", "The limit is " + Lapse.DEEPEST + " levels of syntax."),
    SLOW(
            "too slow to parse",
            "The limit is " + Lapse.SECONDS + " seconds, and " + Lapse.SECONDS_A_MEGABYTE + " more for each megabyte."),
    CRASH("the parser crashed", "It was tried twice, in a process of its own.");

    public static final int MOST_BYTES = 4 << 20;
    public static final int LONGEST_MEAN_LINE = 500;
    public static final int MOST_WORDS_A_LINE = 50;
    public static final int DEEPEST = 2000;
    private static final int SECONDS = 10;
    private static final int SECONDS_A_MEGABYTE = 5;

    private final String label;
    private final String explanation;

    Lapse(String label, String explanation) {
        this.label = label;
        this.explanation = explanation;
    }

    /** For parsing a text of that many bytes. */
    public static Duration timeLimit(int bytes) {
        return Duration.ofSeconds(SECONDS + (((long) SECONDS_A_MEGABYTE * bytes) >> 20));
    }

    public String label() {
        return label;
    }

    public String explanation() {
        return explanation;
    }

    public boolean dropsToText() {
        return this != SHORTFALL;
    }
}
