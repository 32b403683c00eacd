package dev.sextant.query;

import dev.sextant.model.Deadline;

/** Tells whether a regex matches anywhere in a short text, such as a name or a path. Safe to share between threads. */
final class RegexFilter {
    private final Deadline never = Deadline.never();
    private final Pool<Dfa> automata;

    RegexFilter(Regex regex) {
        automata = new Pool<>(() -> new Dfa(Nfa.searching(regex)));
    }

    boolean matches(byte[] text, int start, int end) {
        return matches(text, start, end, never);
    }

    boolean matches(byte[] text, int start, int end, Deadline deadline) {
        Dfa automaton = automata.take();
        boolean matches = automaton.findEnd(text, start, end, start, end, deadline) != Dfa.NO_MATCH;
        automata.giveBack(automaton);
        return matches;
    }
}
