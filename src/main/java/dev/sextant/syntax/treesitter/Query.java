package dev.sextant.syntax.treesitter;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A compiled query. Its one predicate is {@code (#match? @capture "regex")}, which the node's whole text must match. */
final class Query {
    private record Predicate(Capture capture, Pattern regex) {}

    // The layouts of TSQueryMatch, TSQueryCapture and TSQueryPredicateStep.
    private static final int MATCH_BYTES = 16;
    private static final int MATCH_PATTERN = 4;
    private static final int MATCH_COUNT = 6;
    private static final int MATCH_CAPTURES = 8;
    private static final int CAPTURE_BYTES = 40;
    private static final int CAPTURE_INDEX = 32;
    private static final int INTS_A_STEP = 2;
    /** Its name, a capture, a string and an end. */
    private static final int STEPS_A_PREDICATE = 4;

    /** Spares giving each match's pointer a size, which is slow. */
    private static final MemorySegment MEMORY = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

    private final MemorySegment query;
    private final MemorySegment cursor;
    private final MemorySegment match = Arena.global().allocate(MATCH_BYTES, Long.BYTES);
    private final List<Capture> captures = new ArrayList<>();
    private final List<List<Predicate>> predicates = new ArrayList<>();

    Query(MemorySegment language, String source) throws Throwable {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment number = arena.allocate(JAVA_INT);
            MemorySegment text = arena.allocateFrom(source);
            query = Api.queryNew(language, text, (int) text.byteSize() - 1, number, arena.allocate(JAVA_INT));
            if (query.address() == 0) {
                String rest = text.getString(number.get(JAVA_INT, 0));
                throw new IllegalStateException(
                        "its query is wrong at: " + rest.lines().findFirst().orElse("the end"));
            }
            for (int id = 0; id < Api.queryCaptureCount(query); id++) {
                captures.add(Capture.named(Api.string(Api.queryCaptureNameForId(query, id, number))));
            }
            for (int pattern = 0; pattern < Api.queryPatternCount(query); pattern++) {
                predicates.add(predicatesOf(pattern, number));
            }
        }
        cursor = Api.queryCursorNew();
    }

    private List<Predicate> predicatesOf(int pattern, MemorySegment number) throws Throwable {
        int[] steps = Api.queryPredicatesForPattern(query, pattern, number)
                .reinterpret((long) number.get(JAVA_INT, 0) * INTS_A_STEP * Integer.BYTES)
                .toArray(JAVA_INT);
        List<Predicate> found = new ArrayList<>();
        for (int at = 0; at < steps.length; at += STEPS_A_PREDICATE * INTS_A_STEP) {
            String regex = Api.string(Api.queryStringValueForId(query, steps[at + 2 * INTS_A_STEP + 1], number));
            found.add(new Predicate(captures.get(steps[at + INTS_A_STEP + 1]), Pattern.compile(regex, Pattern.DOTALL)));
        }
        return found;
    }

    List<Match> matches(MemorySegment root, byte[] text) throws Throwable {
        List<Match> matches = new ArrayList<>();
        Api.queryCursorExec(cursor, query, root);
        while (Api.queryCursorNextMatch(cursor, match)) {
            Match.Node[] nodes = new Match.Node[match.get(JAVA_SHORT, MATCH_COUNT)];
            long first = match.get(JAVA_LONG, MATCH_CAPTURES);
            for (int i = 0; i < nodes.length; i++) {
                MemorySegment node = MEMORY.asSlice(first + (long) i * CAPTURE_BYTES, CAPTURE_BYTES);
                nodes[i] = new Match.Node(
                        captures.get(node.get(JAVA_INT, CAPTURE_INDEX)),
                        Api.nodeStartByte(node),
                        Api.nodeEndByte(node));
            }
            Match found = new Match(match.get(JAVA_SHORT, MATCH_PATTERN), List.of(nodes));
            if (holds(found, text)) {
                matches.add(found);
            }
        }
        return matches;
    }

    private boolean holds(Match found, byte[] text) {
        for (Predicate predicate : predicates.get(found.pattern())) {
            Match.Node node = found.get(predicate.capture);
            if (node == null
                    || !predicate
                            .regex
                            .matcher(new String(text, node.start(), node.end() - node.start(), UTF_8))
                            .matches()) {
                return false;
            }
        }
        return true;
    }
}
