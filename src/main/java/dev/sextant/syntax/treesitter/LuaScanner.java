package dev.sextant.syntax.treesitter;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * Mends Lua's grammar, whose scanner takes its state from {@code malloc} and never clears it. It would start a file as if
 * within a string or a comment, by what the memory last held.
 */
final class LuaScanner {
    // TSLanguage as of this version of its ABI: its size, and the place of external_scanner.create.
    private static final int ABI = 13;
    private static final int LANGUAGE_BYTES = 224;
    private static final int CREATE = 184;

    private static final int STATE_BYTES = 8;

    private LuaScanner() {}

    /** A copy of the language that clears each new scanner. */
    static MemorySegment mend(MemorySegment language) throws ReflectiveOperationException {
        MemorySegment copy =
                Arena.global().allocate(LANGUAGE_BYTES, Long.BYTES).copyFrom(language.reinterpret(LANGUAGE_BYTES));
        if (copy.get(JAVA_INT, 0) != ABI) {
            throw new IllegalStateException("Lua's grammar is not the release that is mended");
        }
        Linker linker = Linker.nativeLinker();
        FunctionDescriptor type = FunctionDescriptor.of(ADDRESS);
        MethodHandle clear = MethodHandles.lookup()
                .findStatic(LuaScanner.class, "clear", MethodType.methodType(MemorySegment.class, MemorySegment.class));
        MethodHandle create =
                MethodHandles.filterReturnValue(linker.downcallHandle(copy.get(ADDRESS, CREATE), type), clear);
        copy.set(ADDRESS, CREATE, linker.upcallStub(create, type, Arena.global()));
        return copy;
    }

    static MemorySegment clear(MemorySegment state) {
        return state.reinterpret(STATE_BYTES).fill((byte) 0);
    }
}
