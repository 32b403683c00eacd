package dev.sextant.compiler.clang;

import static dev.sextant.compiler.clang.Native.function;

import dev.sextant.compiler.clang.Native.Triple;
import java.lang.foreign.MemorySegment;

/** A {@code CXType}, seen through its typedefs. */
record Type(Triple value) {
    private static final int POINTER = 101;
    private static final int RECORD = 105;
    private static final int FUNCTION_WITHOUT_PROTOTYPE = 110;
    private static final int FUNCTION = 111;
    private static final int ARRAY = 112;
    private static final int INCOMPLETE_ARRAY = 114;
    private static final int MEMBER_POINTER = 117;

    private static final MemorySegment CANONICAL = function("getCanonicalType");
    private static final MemorySegment POINTEE = function("getPointeeType");
    private static final MemorySegment ELEMENT = function("getArrayElementType");
    private static final MemorySegment DECLARATION = function("getTypeDeclaration");

    static Type canonical(Triple type) {
        return new Type(Triple.at(Native.structure(CANONICAL, type)));
    }

    Cursor declaration() {
        return Cursor.at(Native.structure(DECLARATION, value));
    }

    boolean isRecord() {
        return kind() == RECORD;
    }

    boolean isArray() {
        return kind() == ARRAY || kind() == INCOMPLETE_ARRAY;
    }

    /** Whether it is a pointer to a function or a method, or an array of them. */
    boolean holdsFunctions() {
        if (isArray()) {
            return part(ELEMENT).holdsFunctions();
        }
        int pointee =
                kind() == POINTER || kind() == MEMBER_POINTER ? part(POINTEE).kind() : 0;
        return pointee == FUNCTION || pointee == FUNCTION_WITHOUT_PROTOTYPE;
    }

    private Type part(MemorySegment function) {
        return canonical(Triple.at(Native.structure(function, value)));
    }

    private int kind() {
        return (int) value.first();
    }
}
