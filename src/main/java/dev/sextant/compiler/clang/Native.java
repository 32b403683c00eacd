package dev.sextant.compiler.clang;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.nio.file.Path;
import java.util.Collections;

/**
 * Calls into libclang, from one thread of a worker on a 64-bit, little-endian machine.
 *
 * <p>Linking a signature takes milliseconds of every worker's start, so functions share one wherever the calling
 * conventions allow: pointers and integers are all words, and structures differ only in size. A structure that comes back
 * is in {@link #RESULT} until the next call.
 */
@SuppressWarnings("restricted")
final class Native {
    static final String LIBRARY_PROPERTY = "sextant.libclang";

    /** Every address, for reading what libclang points to. */
    static final MemorySegment MEMORY = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

    /** A {@code CXString}. */
    private static final MemoryLayout PAIR = words(2);

    /** A {@code CXSourceLocation}, {@code CXSourceRange}, {@code CXType} or {@code CXToken}. */
    private static final MemoryLayout TRIPLE = words(3);

    static final MemoryLayout CURSOR = words(4);

    /** Room for what a function returns through pointers. */
    static final MemorySegment OUT = Arena.global().allocate(words(2));

    private static final MemorySegment ARGUMENT = Arena.global().allocate(CURSOR);
    private static final MemorySegment RESULT = Arena.global().allocate(CURSOR);
    private static final MemorySegment STRING = RESULT.asSlice(0, PAIR);
    private static final SegmentAllocator INTO_RESULT = (size, _) -> RESULT.asSlice(0, size);

    private static final Linker LINKER = Linker.nativeLinker();
    private static final SymbolLookup LIBRARY =
            SymbolLookup.libraryLookup(Path.of(System.getProperty(LIBRARY_PROPERTY)), Arena.global());

    private static final MethodHandle WORD_OF_WORDS = link(JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG);
    private static final MethodHandle WORD_OF_EIGHT_WORDS =
            link(JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG);
    private static final MethodHandle WORD_OF_CURSOR = link(JAVA_LONG, CURSOR, JAVA_LONG, JAVA_LONG);
    private static final MethodHandle WORD_OF_TRIPLE =
            link(JAVA_LONG, TRIPLE, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG);
    private static final MethodHandle WORD_OF_PAIR = link(JAVA_LONG, PAIR);
    private static final MethodHandle PAIR_OF_WORD = link(PAIR, JAVA_LONG);
    private static final MethodHandle PAIR_OF_CURSOR = link(PAIR, CURSOR);
    private static final MethodHandle PAIR_OF_TRIPLE = link(PAIR, TRIPLE);
    private static final MethodHandle PAIR_OF_WORD_AND_TRIPLE = link(PAIR, JAVA_LONG, TRIPLE);
    private static final MethodHandle LARGE_OF_WORD = link(CURSOR, JAVA_LONG);
    private static final MethodHandle LARGE_OF_CURSOR = link(CURSOR, CURSOR);
    private static final MethodHandle LARGE_OF_TRIPLE = link(CURSOR, TRIPLE);
    private static final MethodHandle WORD_OF_WORD_AND_TRIPLE =
            link(JAVA_LONG, JAVA_LONG, TRIPLE, JAVA_LONG, JAVA_LONG);
    private static final MethodHandle LARGE_OF_WORD_AND_TRIPLE = link(CURSOR, JAVA_LONG, TRIPLE);

    private static final MemorySegment GET_C_STRING = function("getCString");
    private static final MemorySegment DISPOSE_STRING = function("disposeString");

    /** A structure of three words, as a value. */
    record Triple(long first, long second, long third) {
        static Triple at(long address) {
            return new Triple(wordAt(address), wordAt(address + 8), wordAt(address + 16));
        }
    }

    private Native() {}

    /** The function {@code clang_NAME}. */
    static MemorySegment function(String name) {
        return LIBRARY.findOrThrow("clang_" + name);
    }

    /** The first argument of the handle is the function. */
    static MethodHandle link(MemoryLayout result, MemoryLayout... parameters) {
        return LINKER.downcallHandle(FunctionDescriptor.of(result, parameters));
    }

    /** A function pointer to a static method of the caller's. An exception that leaves it ends the worker. */
    static long callback(MethodHandles.Lookup caller, String method, MemoryLayout... parameters) {
        FunctionDescriptor descriptor = FunctionDescriptor.of(JAVA_INT, parameters);
        try {
            MethodHandle target = caller.findStatic(caller.lookupClass(), method, descriptor.toMethodType());
            return LINKER.upcallStub(target, descriptor, Arena.global()).address();
        } catch (ReflectiveOperationException e) {
            throw failed(e);
        }
    }

    static long wordAt(long address) {
        return MEMORY.get(JAVA_LONG, address);
    }

    static int intAt(long address) {
        return MEMORY.get(JAVA_INT, address);
    }

    static long word(MemorySegment function, long a, long b, long c) {
        try {
            return (long) WORD_OF_WORDS.invokeExact(function, a, b, c);
        } catch (Throwable e) {
            throw failed(e);
        }
    }

    static long word(MemorySegment function, long a, long b, long c, long d, long e, long f, long g, long h) {
        try {
            return (long) WORD_OF_EIGHT_WORDS.invokeExact(function, a, b, c, d, e, f, g, h);
        } catch (Throwable cause) {
            throw failed(cause);
        }
    }

    static long word(MemorySegment function, long a) {
        return word(function, a, 0, 0);
    }

    static long word(MemorySegment function, Cursor cursor, long a, long b) {
        try {
            return (long) WORD_OF_CURSOR.invokeExact(function, argument(cursor), a, b);
        } catch (Throwable e) {
            throw failed(e);
        }
    }

    static long word(MemorySegment function, Triple triple, long a, long b, long c, long d, long e) {
        try {
            return (long) WORD_OF_TRIPLE.invokeExact(function, argument(triple), a, b, c, d, e);
        } catch (Throwable cause) {
            throw failed(cause);
        }
    }

    static long word(MemorySegment function, long a, Triple triple, long b, long c) {
        try {
            return (long) WORD_OF_WORD_AND_TRIPLE.invokeExact(function, a, argument(triple), b, c);
        } catch (Throwable e) {
            throw failed(e);
        }
    }

    static String string(MemorySegment function, long a) {
        try {
            var _ = (MemorySegment) PAIR_OF_WORD.invokeExact(function, INTO_RESULT, a);
            return takeString();
        } catch (Throwable e) {
            throw failed(e);
        }
    }

    static String string(MemorySegment function, Cursor cursor) {
        try {
            var _ = (MemorySegment) PAIR_OF_CURSOR.invokeExact(function, INTO_RESULT, argument(cursor));
            return takeString();
        } catch (Throwable e) {
            throw failed(e);
        }
    }

    static String string(MemorySegment function, Triple triple) {
        try {
            var _ = (MemorySegment) PAIR_OF_TRIPLE.invokeExact(function, INTO_RESULT, argument(triple));
            return takeString();
        } catch (Throwable e) {
            throw failed(e);
        }
    }

    static String string(MemorySegment function, long a, Triple triple) {
        try {
            var _ = (MemorySegment) PAIR_OF_WORD_AND_TRIPLE.invokeExact(function, INTO_RESULT, a, argument(triple));
            return takeString();
        } catch (Throwable e) {
            throw failed(e);
        }
    }

    /** This and its overloads return the address of a cursor or a triple. */
    static long structure(MemorySegment function, long a) {
        try {
            return ((MemorySegment) LARGE_OF_WORD.invokeExact(function, INTO_RESULT, a)).address();
        } catch (Throwable e) {
            throw failed(e);
        }
    }

    static long structure(MemorySegment function, Cursor cursor) {
        try {
            return ((MemorySegment) LARGE_OF_CURSOR.invokeExact(function, INTO_RESULT, argument(cursor))).address();
        } catch (Throwable e) {
            throw failed(e);
        }
    }

    static long structure(MemorySegment function, Triple triple) {
        try {
            return ((MemorySegment) LARGE_OF_TRIPLE.invokeExact(function, INTO_RESULT, argument(triple))).address();
        } catch (Throwable e) {
            throw failed(e);
        }
    }

    static long structure(MemorySegment function, long a, Triple triple) {
        try {
            return ((MemorySegment) LARGE_OF_WORD_AND_TRIPLE.invokeExact(function, INTO_RESULT, a, argument(triple)))
                    .address();
        } catch (Throwable e) {
            throw failed(e);
        }
    }

    static IllegalStateException failed(Throwable cause) {
        return new IllegalStateException("a call into libclang failed: " + cause, cause);
    }

    private static String takeString() throws Throwable {
        long characters = (long) WORD_OF_PAIR.invokeExact(GET_C_STRING, STRING);
        String text = characters == 0 ? "" : MEMORY.getString(characters);
        var _ = (long) WORD_OF_PAIR.invokeExact(DISPOSE_STRING, STRING);
        return text;
    }

    private static MemorySegment argument(Cursor cursor) {
        ARGUMENT.set(JAVA_LONG, 24, cursor.unit());
        return argument(cursor.header(), cursor.declaration(), cursor.statement());
    }

    private static MemorySegment argument(Triple triple) {
        return argument(triple.first, triple.second, triple.third);
    }

    private static MemorySegment argument(long first, long second, long third) {
        ARGUMENT.set(JAVA_LONG, 0, first);
        ARGUMENT.set(JAVA_LONG, 8, second);
        ARGUMENT.set(JAVA_LONG, 16, third);
        return ARGUMENT;
    }

    private static MemoryLayout words(int count) {
        return MemoryLayout.structLayout(Collections.nCopies(count, JAVA_LONG).toArray(MemoryLayout[]::new));
    }
}
