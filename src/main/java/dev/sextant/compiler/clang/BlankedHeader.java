package dev.sextant.compiler.clang;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A header's text with spaces for the bodies that are known. Offsets, lines and the value of {@code __COUNTER__} stay. */
final class BlankedHeader {
    /** The macro with number n counts two to the power of n times. */
    private static final String COUNTER = "__SxT";

    private static final int COUNTERS = 10;

    final SourceText text;

    /** By the offset of the function's name. */
    private final Map<Integer, Body> bodies = new HashMap<>();

    private final Set<Integer> tried = new HashSet<>();
    private @Nullable MemorySegment content;

    BlankedHeader(SourceText text) {
        this.text = text;
    }

    /** What a unit needs to read such a text. */
    static List<String> flags() {
        return IntStream.range(0, COUNTERS)
                .mapToObj(
                        n -> "-D" + COUNTER + n + "=" + (n == 0 ? "__COUNTER__;" : (COUNTER + (n - 1) + " ").repeat(2)))
                .toList();
    }

    Map<Integer, Body> bodies() {
        return Collections.unmodifiableMap(bodies);
    }

    /** Each function gets one try. */
    void learn(int offset, Supplier<Optional<Body>> reader) {
        if (tried.add(offset)) {
            reader.get().filter(body -> counters(body).isPresent()).ifPresent(body -> {
                bodies.put(offset, body);
                content = null;
            });
        }
    }

    void forget(int offset) {
        bodies.remove(offset);
        content = null;
    }

    MemorySegment content() {
        if (content == null) {
            byte[] bytes = text.copyOfBytes();
            for (Body body : bodies.values()) {
                for (int at = body.open() + 1; at < body.close(); at++) {
                    bytes[at] = isLineEnd(at) ? bytes[at] : (byte) ' ';
                }
                counters(body)
                        .orElseThrow()
                        .forEach((at, name) -> System.arraycopy(name.getBytes(UTF_8), 0, bytes, at, name.length()));
            }
            content = Arena.ofAuto().allocateFrom(JAVA_BYTE, bytes);
        }
        return content;
    }

    /** The macros that count as often as the body, by offset. Empty if its lines have no room. */
    private Optional<Map<Integer, String>> counters(Body body) {
        Map<Integer, String> counters = new HashMap<>();
        int left = body.counts();
        for (int at = body.open() + 1, room = 0; at < body.close() && left > 0; at++) {
            room = isLineEnd(at) ? 0 : room + 1;
            if (room == COUNTER.length() + 2) {
                int power = Math.min(COUNTERS - 1, Integer.numberOfTrailingZeros(Integer.highestOneBit(left)));
                counters.put(at + 1 - room, COUNTER + power);
                left -= 1 << power;
                room = 0;
            }
        }
        return left == 0 ? Optional.of(counters) : Optional.empty();
    }

    private boolean isLineEnd(int offset) {
        return text.at(offset) == '\n' || text.at(offset) == '\r';
    }
}
