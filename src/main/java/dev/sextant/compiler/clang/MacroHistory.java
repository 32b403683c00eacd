package dev.sextant.compiler.clang;

import static java.util.Objects.requireNonNull;

import dev.sextant.compiler.clang.TranslationUnit.Child;
import dev.sextant.compiler.clang.TranslationUnit.Entry;
import dev.sextant.compiler.clang.TranslationUnit.Position;
import dev.sextant.model.Symbol;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Which macros one unit has defined at each of its functions. The preprocessor's record lacks {@code #undef} lines, so
 * this follows it in and out of the files and passes those lines, and the functions, in their turn.
 */
final class MacroHistory {
    /** @param child how many of the unit's children come before */
    record Moment(int time, int child) {}

    /** What a {@code #define} or an {@code #undef} makes of a name. */
    final class Definition {
        private final int time = clock++;
        private final @Nullable Child child;
        private final boolean known;
        private @Nullable Definition earlier;
        private @Nullable List<String> replacement;
        private final List<String> parameters = new ArrayList<>(0);
        private boolean takesArguments;
        private boolean variadic;

        private Definition(@Nullable Child child, boolean known) {
            this.child = child;
            this.known = known;
        }

        boolean isKnown() {
            return known;
        }

        /** Equal in two units only for the same definition. */
        long identity() {
            Child defined = requireNonNull(child);
            SourceFile file = files.file(defined.position().file());
            return file != null
                    ? SourceFile.mix(file.identity(), defined.position().offset())
                    : Symbol.idOf(replacement() + " " + parameters + takesArguments + variadic);
        }

        boolean takesArguments() {
            var _ = replacement();
            return takesArguments;
        }

        boolean isVariadic() {
            return takesArguments() && variadic;
        }

        List<String> parameters() {
            return takesArguments() ? parameters : List.of();
        }

        List<String> replacement() {
            if (replacement == null) {
                List<TranslationUnit.Token> tokens =
                        unit.tokens(requireNonNull(child).cursor().extent());
                List<String> words =
                        tokens.stream().map(TranslationUnit.Token::text).toList();
                takesArguments = words.size() > 1
                        && words.get(1).equals("(")
                        && tokens.get(1).start() == tokens.get(0).end();
                int start = takesArguments ? words.indexOf(")") + 1 : 1;
                for (int i = 2; i < start - 1; i++) {
                    variadic = words.get(i).equals("...");
                    if (Expansion.isName(words.get(i))) {
                        parameters.add(words.get(i));
                    } else if (variadic && !Expansion.isName(words.get(i - 1))) {
                        parameters.add("__VA_ARGS__");
                    }
                }
                replacement = words.subList(start, words.size());
            }
            return replacement;
        }
    }

    /** One entry into a file. Its base is what its tokens exceed their offsets by; 0 until a child shows it. */
    private static final class Frame {
        final long file;
        int base;
        int offset;

        Frame(long file) {
            this.file = file;
        }
    }

    private final TranslationUnit unit;
    private final SourceFiles files;
    private final Map<Long, NavigableMap<Integer, Integer>> functions;
    private final NavigableMap<Integer, Integer> skipped = new TreeMap<>();
    private final Set<Long> skipping = new HashSet<>();
    private final Map<String, Definition> latest = HashMap.newHashMap(1 << 15);
    private final Set<String> untracked = new HashSet<>();
    private final Definition unknown = new Definition(null, false);
    private final Set<String> stems = new HashSet<>();
    private final Map<Integer, Optional<Moment>> moments = new HashMap<>();
    private final Deque<Frame> frames = new ArrayDeque<>();
    private int clock;
    private int child;
    private int directiveStart;
    private int directiveEnd;

    /** @param functions by file and offset, the tokens of the functions' names */
    MacroHistory(
            TranslationUnit unit,
            List<String> flags,
            SourceFiles files,
            Map<Long, NavigableMap<Integer, Integer>> functions) {
        this.unit = unit;
        this.files = files;
        this.functions = functions;
        flags.stream().filter(flag -> flag.startsWith("-U")).forEach(flag -> untracked.add(flag.substring(2)));
        for (Location.Range range : unit.skippedRanges()) {
            skipped.put(range.start().token(), range.end().token());
            skipping.add(TranslationUnit.position(range.start()).file());
        }
        Deque<Entry> entries = new ArrayDeque<>(unit.entries());
        frames.push(new Frame(entries.pop().file()));
        frames.push(new Frame(0)); // the command line
        for (Child next : unit.children()) {
            int kind = next.cursor().kind();
            if (kind < CursorKind.MACRO_DEFINITION || kind > CursorKind.INCLUSION) {
                break;
            } else if (next.token() > 0 && !follow(next, entries)) {
                moments.clear();
                return;
            }
            child++;
        }
        while (!frames.isEmpty()) {
            pass(frames.pop(), Integer.MAX_VALUE);
        }
        if (!entries.isEmpty()) {
            moments.clear();
        }
    }

    /** Empty if it is not certain when the function with this token for its name was read. */
    Optional<Moment> momentOf(int token) {
        return moments.getOrDefault(token, Optional.empty());
    }

    /** Null if the name was no macro then. */
    @Nullable
    Definition at(Moment moment, String name) {
        Definition definition = untracked.contains(name) ? unknown : latest.get(name);
        while (definition != null && definition.time > moment.time) {
            definition = definition.earlier;
        }
        return definition == null || (definition.known && definition.child == null) ? null : definition;
    }

    /** Whether any macro's name is this and a number. */
    boolean hasStem(String stem) {
        return stems.contains(stem);
    }

    /** Returns false if the child is in no file that is open. */
    private boolean follow(Child next, Deque<Entry> entries) {
        if (next.token() > directiveStart && next.token() < directiveEnd) {
            return true; // a macro gives the name of the file that has just been entered
        }
        Position position = next.position();
        int base = next.token() - position.offset();
        while (frames.getFirst().base != base
                && !(frames.getFirst().base == 0
                        && frames.getFirst().file == position.file()
                        && frames.stream().noneMatch(frame -> frame.base == base))) {
            pass(frames.pop(), Integer.MAX_VALUE);
            if (frames.isEmpty()) {
                return false;
            }
        }
        frames.getFirst().base = base;
        pass(frames.getFirst(), position.offset());
        Cursor cursor = next.cursor();
        if (cursor.kind() == CursorKind.MACRO_DEFINITION) {
            String name = cursor.spelling();
            put(name, new Definition(next, true));
            Meanings.stemOf(name).ifPresent(stems::add);
        } else if (cursor.kind() == CursorKind.INCLUSION && !entries.isEmpty()) {
            int from = entries.getFirst().from();
            directiveStart = next.token();
            directiveEnd = cursor.extent().end().token();
            if (from >= directiveStart && from <= directiveEnd) {
                frames.push(new Frame(entries.pop().file()));
            }
        }
        return true;
    }

    private void pass(Frame frame, int end) {
        if (frame.file == 0 || end <= frame.offset) {
            return;
        }
        Undefinitions undefinitions = files.textOf(frame.file).undefinitions();
        if (frame.offset == 0) {
            untracked.addAll(undefinitions.popped());
        }
        NavigableMap<Integer, Integer> names = functions.getOrDefault(frame.file, Collections.emptyNavigableMap());
        while (frame.offset < end) {
            Map.Entry<Integer, String> undefined = undefinitions.names().ceilingEntry(frame.offset);
            Map.Entry<Integer, Integer> function = names.ceilingEntry(frame.offset);
            int offset =
                    Math.min(undefined == null ? end : undefined.getKey(), function == null ? end : function.getKey());
            if (offset >= end) {
                break;
            } else if (undefined != null && undefined.getKey() == offset) {
                Map.Entry<Integer, Integer> range = skipped.floorEntry(frame.base + offset);
                if (frame.base == 0 || range == null || range.getValue() <= frame.base + offset) {
                    put(undefined.getValue(), new Definition(null, frame.base != 0 || !skipping.contains(frame.file)));
                }
            } else if (function != null && (frame.base == 0 || frame.base + offset == function.getValue())) {
                moments.merge(function.getValue(), Optional.of(new Moment(clock++, child)), (_, _) -> Optional.empty());
            }
            frame.offset = offset + 1;
        }
        frame.offset = end;
    }

    private void put(String name, Definition definition) {
        definition.earlier = latest.put(name, definition);
    }
}
