package dev.sextant.compiler.clang;

import static dev.sextant.compiler.clang.Native.function;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.sextant.compiler.clang.Native.Triple;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A unit that libclang has parsed, and what its indexer reported on the way. Files are {@code CXFile} pointers. */
final class TranslationUnit implements AutoCloseable {
    /** A place in a file. A name from a macro's body is at the expansion; one from an argument is where it is written. */
    record Position(long file, int offset) {}

    /** What the indexer reports. It has already mapped a reference to an instantiation to its pattern. */
    sealed interface Event {
        Position position();
    }

    record Declared(Position position, Cursor cursor, boolean definition) implements Event {}

    /**
     * @param cursor the expression, if the reference is one
     * @param parent the declaration that holds the reference
     * @param roles bits of {@code CXSymbolRole}
     */
    record Referred(
            Position position,
            Cursor cursor,
            Cursor target,
            @Nullable Cursor parent,
            int roles) implements Event {}

    record Diagnostic(Position position, String message) {}

    /** A child of the root, with the token and the position of its location. */
    record Child(Cursor cursor, int token, Position position) {}

    /** @param from the token of the name in the directive that entered the file */
    record Entry(long file, int from) {}

    /** Its start and end count as {@link Location#token} does. */
    record Token(String text, int start, int end) {}

    private static final int LOCAL_SYMBOLS = 0x2;
    private static final int INSTANTIATIONS = 0x4;
    private static final int NO_WARNINGS = 0x8;
    private static final int SKIP_BODIES = 0x10;
    private static final int PREPROCESSING_RECORD = 0x1;
    private static final int ERROR = 3;
    private static final int COMMENT = 4;
    private static final int TOKEN_BYTES = 24;

    // Offsets in IndexerCallbacks, CXIdxDeclInfo, CXIdxEntityRefInfo and CXIdxEntityInfo.
    private static final int CALLBACKS_BYTES = 64;
    private static final int CALLBACKS_DECLARATION = 48;
    private static final int CALLBACKS_REFERENCE = 56;
    private static final int INFO_CURSOR = 8;
    private static final int INFO_LOCATION = 40;
    private static final int DECLARATION_IS_DEFINITION = 84;
    private static final int REFERENCE_TARGET = 64;
    private static final int REFERENCE_PARENT = 72;
    private static final int REFERENCE_ROLES = 88;
    private static final int ENTITY_CURSOR = 32;

    private static final MethodHandle INDEX_SOURCE_FILE = Native.link(
                    JAVA_INT, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_INT, JAVA_INT, JAVA_LONG, JAVA_LONG, JAVA_INT,
                    JAVA_LONG, JAVA_INT, JAVA_LONG, JAVA_INT)
            .bindTo(function("indexSourceFile"));
    private static final MemorySegment TOKEN_SPELLING = function("getTokenSpelling");
    private static final MemorySegment FILE_LOCATION = function("getFileLocation");
    private static final MemorySegment INDEX_FILE_LOCATION = function("indexLoc_getFileLocation");
    private static final MemorySegment FILE_NAME = function("getFileName");
    private static final MemorySegment FILE_CONTENTS = function("getFileContents");
    private static final MemorySegment TOKENIZE = function("tokenize");
    private static final MemorySegment TOKEN_LOCATION = function("getTokenLocation");
    private static final MemorySegment DISPOSE_TOKENS = function("disposeTokens");

    private static final long INDEX = Native.word(function("createIndex"), 0);
    private static final long ON_DECLARATION =
            Native.callback(MethodHandles.lookup(), "onDeclaration", JAVA_LONG, JAVA_LONG);
    private static final long ON_REFERENCE =
            Native.callback(MethodHandles.lookup(), "onReference", JAVA_LONG, JAVA_LONG);
    private static final long ON_INCLUSION =
            Native.callback(MethodHandles.lookup(), "onInclusion", JAVA_LONG, JAVA_LONG, JAVA_INT);

    /** The one that callbacks report to. A worker has one open at a time. */
    private static TranslationUnit current = new TranslationUnit(_ -> false, false);

    private final LongPredicate wanted;
    private final List<Event> events = new ArrayList<>();
    private final boolean allDeclarations;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Child> children = new ArrayList<>();
    private long handle;

    private TranslationUnit(LongPredicate wanted, boolean allDeclarations) {
        this.wanted = wanted;
        this.allDeclarations = allDeclarations;
    }

    /** Loads libclang, so that a fault in it shows before any unit is blamed. */
    static void load() {
        Native.word(function("toggleCrashRecovery"), 0);
    }

    /**
     * Empty if libclang rejects the arguments.
     *
     * @param wanted the files whose events are kept
     * @param allDeclarations whether the declarations in other files are kept too
     * @param contents what to read in place of some files
     */
    static Optional<TranslationUnit> parse(
            List<String> arguments, LongPredicate wanted, boolean allDeclarations, Map<Path, MemorySegment> contents) {
        TranslationUnit unit = new TranslationUnit(wanted, allDeclarations);
        current = unit;
        // A session skips the bodies of system headers, and those that it has seen. A new one has seen none.
        long session = Native.word(function("IndexAction_create"), INDEX);
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment callbacks = arena.allocate(CALLBACKS_BYTES, 8);
            callbacks.set(JAVA_LONG, CALLBACKS_DECLARATION, ON_DECLARATION);
            callbacks.set(JAVA_LONG, CALLBACKS_REFERENCE, ON_REFERENCE);
            long[] words = arguments.stream()
                    .mapToLong(word -> arena.allocateFrom(word).address())
                    .toArray();
            MemorySegment out = arena.allocate(JAVA_LONG);
            long argv = arena.allocateFrom(JAVA_LONG, words).address();
            int options = LOCAL_SYMBOLS | INSTANTIATIONS | NO_WARNINGS | SKIP_BODIES;
            if (contents.isEmpty()) {
                var _ = (int) INDEX_SOURCE_FILE.invokeExact(
                        session,
                        0L,
                        callbacks.address(),
                        CALLBACKS_BYTES,
                        options,
                        0L,
                        argv,
                        words.length,
                        0L,
                        0,
                        out.address(),
                        PREPROCESSING_RECORD);
            } else {
                // In two steps, because the one above frees the contents while the unit still points to them.
                long[] unsaved = contents.entrySet().stream()
                        .flatMapToLong(file -> LongStream.of(
                                arena.allocateFrom(file.getKey().toString()).address(),
                                file.getValue().address(),
                                file.getValue().byteSize()))
                        .toArray();
                Native.word(
                        function("parseTranslationUnit2"),
                        INDEX,
                        0,
                        argv,
                        words.length,
                        arena.allocateFrom(JAVA_LONG, unsaved).address(),
                        contents.size(),
                        PREPROCESSING_RECORD,
                        out.address());
                long parsed = out.get(JAVA_LONG, 0);
                if (parsed != 0) {
                    Native.word(
                            function("indexTranslationUnit"),
                            session,
                            0,
                            callbacks.address(),
                            CALLBACKS_BYTES,
                            options,
                            parsed,
                            0,
                            0);
                }
            }
            unit.handle = out.get(JAVA_LONG, 0);
        } catch (Throwable e) {
            throw Native.failed(e);
        } finally {
            Reference.reachabilityFence(contents);
            Native.word(function("IndexAction_dispose"), session);
        }
        return unit.handle == 0 ? Optional.empty() : Optional.of(unit);
    }

    /** In the order of parsing, which puts some instantiations before their patterns. */
    List<Event> events() {
        return events;
    }

    /** The preprocessor's record, in order, and then the declarations. */
    List<Child> children() {
        if (children.isEmpty()) {
            children.addAll(childrenOf(Cursor.at(Native.structure(function("getTranslationUnitCursor"), handle))));
        }
        return children;
    }

    static List<Child> childrenOf(Cursor parent) {
        List<Child> children = new ArrayList<>();
        for (Cursor cursor : parent.children()) {
            Location location = cursor.location();
            children.add(new Child(cursor, location.token(), position(location)));
        }
        return children;
    }

    /** Each file, as often as it was entered. */
    List<Entry> entries() {
        if (entries.isEmpty()) {
            Native.word(function("getInclusions"), handle, ON_INCLUSION, 0);
        }
        return entries;
    }

    /** As they are written, less comments. */
    List<Token> tokens(Location.Range range) {
        long out = Native.OUT.address();
        Native.word(TOKENIZE, handle, range.value(), out, out + 8);
        long array = Native.wordAt(out);
        int count = Native.intAt(out + 8);
        List<Token> tokens = new ArrayList<>(count);
        for (long token = array; token < array + (long) count * TOKEN_BYTES; token += TOKEN_BYTES) {
            if (Native.intAt(token) != COMMENT) {
                String text = Native.string(TOKEN_SPELLING, handle, Triple.at(token));
                int start = Native.intAt(token + 4);
                tokens.add(new Token(
                        text.indexOf('\\') < 0 ? text : text.replaceAll("\\\\\\h*\\R", ""),
                        start,
                        start + Native.intAt(token + 8)));
            }
        }
        Native.word(DISPOSE_TOKENS, handle, array, count);
        return tokens;
    }

    List<Location.Range> skippedRanges() {
        long list = Native.word(function("getAllSkippedRanges"), handle);
        List<Location.Range> ranges = new ArrayList<>();
        for (long i = 0; i < Native.intAt(list); i++) {
            ranges.add(Location.Range.at(Native.wordAt(list + 8) + i * Location.Range.BYTES));
        }
        Native.word(function("disposeSourceRangeList"), list);
        return ranges;
    }

    List<Diagnostic> errors() {
        MemorySegment getDiagnostic = function("getDiagnostic");
        MemorySegment getSeverity = function("getDiagnosticSeverity");
        MemorySegment getLocation = function("getDiagnosticLocation");
        MemorySegment getSpelling = function("getDiagnosticSpelling");
        List<Diagnostic> errors = new ArrayList<>();
        int count = (int) Native.word(function("getNumDiagnostics"), handle);
        for (int i = 0; i < count; i++) {
            long diagnostic = Native.word(getDiagnostic, handle, i, 0); // the unit owns it
            if ((int) Native.word(getSeverity, diagnostic) >= ERROR) {
                Position position = position(Location.at(Native.structure(getLocation, diagnostic)));
                errors.add(new Diagnostic(position, Native.string(getSpelling, diagnostic)));
            }
        }
        return errors;
    }

    static String nameOf(long file) {
        return Native.string(FILE_NAME, file);
    }

    /** The bytes that clang read, while this is open. */
    MemorySegment contentOf(long file) {
        long start = Native.word(FILE_CONTENTS, handle, file, Native.OUT.address());
        return Native.MEMORY.asSlice(start, start == 0 ? 0 : Native.OUT.get(JAVA_LONG, 0));
    }

    /** Its file is 0 if it is in none, as the command line's macros are. */
    static Position position(Location location) {
        long out = Native.OUT.address();
        Native.word(FILE_LOCATION, location.value(), out, 0, 0, out + 8, 0);
        return new Position(Native.wordAt(out), Native.intAt(out + 8));
    }

    /** Where the token is written, which may be a macro's body. Before version 19 only tokenizing tells. */
    Position spelling(Location location) {
        long out = Native.OUT.address();
        Native.word(TOKENIZE, handle, location.value(), out, out + 8);
        long tokens = Native.wordAt(out);
        int count = Native.intAt(out + 8);
        if (count == 0) {
            return new Position(0, 0);
        }
        Location written = Location.at(Native.structure(TOKEN_LOCATION, handle, Triple.at(tokens)));
        Native.word(DISPOSE_TOKENS, handle, tokens, count);
        return position(written);
    }

    @Override
    public void close() {
        Native.word(function("disposeTranslationUnit"), handle);
    }

    private static Position positionOfEvent(long info) {
        long out = Native.OUT.address();
        Native.word(INDEX_FILE_LOCATION, Triple.at(info + INFO_LOCATION), 0, out, 0, 0, out + 8);
        return new Position(Native.wordAt(out), Native.intAt(out + 8));
    }

    static int onDeclaration(long client, long info) {
        Position position = positionOfEvent(info);
        if (current.allDeclarations || current.wanted.test(position.file)) {
            boolean definition = Native.intAt(info + DECLARATION_IS_DEFINITION) != 0;
            current.events.add(new Declared(position, Cursor.at(info + INFO_CURSOR), definition));
        }
        return 0;
    }

    static int onReference(long client, long info) {
        Position position = positionOfEvent(info);
        if (current.wanted.test(position.file)) {
            long parent = Native.wordAt(info + REFERENCE_PARENT);
            current.events.add(new Referred(
                    position,
                    Cursor.at(info + INFO_CURSOR),
                    Cursor.at(Native.wordAt(info + REFERENCE_TARGET) + ENTITY_CURSOR),
                    parent == 0 ? null : Cursor.at(parent + ENTITY_CURSOR),
                    Native.intAt(info + REFERENCE_ROLES)));
        }
        return 0;
    }

    static int onInclusion(long file, long stack, int depth) {
        current.entries.add(new Entry(file, depth == 0 ? 0 : Location.at(stack).token()));
        return 0;
    }
}
