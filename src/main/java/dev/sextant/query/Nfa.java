package dev.sextant.query;

import dev.sextant.query.Regex.Assertion;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;

/** A regex as Thompson's automaton over UTF-8 bytes. It does not change once it is built. */
final class Nfa {
    /** Steps name each other by their index. */
    sealed interface Step {}

    record Consume(BitSet bytes, int next) implements Step {}

    record Fork(int preferred, int other) implements Step {}

    record Check(Assertion assertion, int next) implements Step {}

    record Accept() implements Step {}

    private final List<Step> steps = new ArrayList<>();
    private final IdentityHashMap<CodePointSet, List<BitSet[]>> encodings = new IdentityHashMap<>();
    private final boolean backward;
    private final int start;

    private Nfa(Regex regex, boolean backward) {
        this.backward = backward;
        int anchored = compile(regex, add(new Accept()));
        if (backward) {
            start = anchored;
        } else {
            BitSet anyByte = new BitSet(256);
            anyByte.set(0, 256);
            start = add(new Fork(anchored, steps.size() + 1));
            add(new Consume(anyByte, start));
        }
    }

    /** Reads forwards, and lets a match start anywhere, the earlier the better. */
    static Nfa searching(Regex regex) {
        return new Nfa(regex, false);
    }

    /** Reads backwards from the end of a match. */
    static Nfa reversed(Regex regex) {
        return new Nfa(regex, true);
    }

    /** About how many steps the automaton would have. Refuses a regex that is past the limit, without building it. */
    static long checkedSize(Regex regex) {
        long size = switch (regex) {
            case Regex.Chars(CodePointSet set) -> set.max() < 0x80 ? 1 : sizeOf(set);
            case Assertion _ -> 1;
            case Regex.Sequence(List<Regex> parts) -> checkedSize(parts);
            case Regex.Choice(List<Regex> options) -> checkedSize(options) + options.size();
            case Regex.Repeat(Regex body, int min, int max, boolean _) ->
                (checkedSize(body) + 1) * Math.max(1, Math.max(min, max));
        };
        Limit.REGEX_SIZE.check(size);
        return size;
    }

    private static long checkedSize(List<Regex> parts) {
        long size = 0;
        for (Regex part : parts) {
            size += checkedSize(part);
            Limit.REGEX_SIZE.check(size);
        }
        return size;
    }

    private static long sizeOf(CodePointSet set) {
        long size = 0;
        for (BitSet[] places : Utf8.encodings(set)) {
            size += places.length + 1;
        }
        return size;
    }

    boolean isBackward() {
        return backward;
    }

    int start() {
        return start;
    }

    int size() {
        return steps.size();
    }

    Step step(int index) {
        return steps.get(index);
    }

    private int add(Step step) {
        steps.add(step);
        return steps.size() - 1;
    }

    /** Adds the steps that match the regex and go on to {@code next}, and gives the first. */
    private int compile(Regex regex, int next) {
        return switch (regex) {
            case Regex.Chars(CodePointSet set) -> characters(set, next);
            case Assertion assertion -> add(new Check(assertion, next));
            case Regex.Sequence(List<Regex> parts) -> {
                int first = next;
                for (Regex part : backward ? parts : parts.reversed()) {
                    first = compile(part, first);
                }
                yield first;
            }
            case Regex.Choice(List<Regex> options) -> {
                int first = compile(options.getLast(), next);
                for (int i = options.size() - 2; i >= 0; i--) {
                    first = add(new Fork(compile(options.get(i), next), first));
                }
                yield first;
            }
            case Regex.Repeat repeat -> repeat(repeat, next);
        };
    }

    private int characters(CodePointSet set, int next) {
        int first = -1;
        for (BitSet[] places : encodings.computeIfAbsent(set, Utf8::encodings)) {
            int option = next;
            for (int i = 0; i < places.length; i++) {
                option = add(new Consume(places[backward ? i : places.length - 1 - i], option));
            }
            first = first < 0 ? option : add(new Fork(option, first));
        }
        return first < 0 ? add(new Consume(new BitSet(), next)) : first;
    }

    private int repeat(Regex.Repeat repeat, int next) {
        int first = next;
        int copies = repeat.min();
        if (repeat.max() == Regex.UNBOUNDED) {
            int loop = add(new Accept()); // holds the place until the body has an index
            first = compile(repeat.body(), loop);
            steps.set(loop, fork(repeat, first, next));
            if (copies-- == 0) {
                // As (x+)? where x can be empty: entering at the loop would rank an empty pass below every other.
                first = repeat.body().canBeEmpty() ? add(fork(repeat, first, next)) : loop;
            }
        } else {
            for (int i = repeat.min(); i < repeat.max(); i++) {
                first = add(fork(repeat, compile(repeat.body(), first), next));
            }
        }
        for (int i = 0; i < copies; i++) {
            first = compile(repeat.body(), first);
        }
        return first;
    }

    private static Fork fork(Regex.Repeat repeat, int again, int onward) {
        return repeat.greedy() ? new Fork(again, onward) : new Fork(onward, again);
    }
}
