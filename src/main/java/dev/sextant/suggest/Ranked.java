package dev.sextant.suggest;

import java.util.Comparator;

/** Something found, and how well it fits: a {@link Fuzzy} score, with what else speaks for it or against. */
record Ranked<T>(T found, int score) {
    static <T> Comparator<Ranked<T>> bestFirst() {
        return Comparator.comparingInt(ranked -> -ranked.score);
    }
}
