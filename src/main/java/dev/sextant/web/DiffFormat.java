package dev.sextant.web;

import dev.sextant.model.Failure;

/** The values of {@code format}, which are OpenGrok's. */
public enum DiffFormat {
    SIDE_BY_SIDE("s", "Side by side"),
    UNIFIED("u", "Unified"),
    OLD("o", "Old"),
    NEW("n", "New"),
    TEXT("t", "Text");

    private final String letter;
    private final String title;

    DiffFormat(String letter, String title) {
        this.letter = letter;
        this.title = title;
    }

    static DiffFormat of(Parameters request) {
        return switch (request.text("format").orElse("s")) {
            case "s", "sdiff" -> SIDE_BY_SIDE;
            case "u", "udiff" -> UNIFIED;
            case "o", "old" -> OLD;
            case "n", "new" -> NEW;
            case "t", "text" -> TEXT;
            default -> throw Failure.badInput("format must be sdiff, udiff, old, new or text");
        };
    }

    String letter() {
        return letter;
    }

    public String title() {
        return title;
    }
}
