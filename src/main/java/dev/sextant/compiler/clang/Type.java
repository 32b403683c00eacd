package dev.sextant.compiler.clang;

import static dev.sextant.compiler.clang.Native.function;

import dev.sextant.compiler.clang.Native.Triple;
import java.lang.foreign.MemorySegment;
import java.util.regex.Pattern;

/** A {@code CXType}, seen through its typedefs. */
record Type(Triple value) {
    private static final int POINTER = 101;
    private static final int RECORD = 105;
    private static final int FUNCTION_WITHOUT_PROTOTYPE = 110;
    private static final int FUNCTION = 111;
    private static final int ARRAY = 112;
    private static final int INCOMPLETE_ARRAY = 114;
    private static final int MEMBER_POINTER = 117;

    private static final Pattern FOLDERS = Pattern.compile(" at [^:]*/");

    private static final MemorySegment CANONICAL = function("getCanonicalType");
    private static final MemorySegment POINTEE = function("getPointeeType");
    private static final MemorySegment ELEMENT = function("getArrayElementType");
    private static final MemorySegment DECLARATION = function("getTypeDeclaration");
    private static final MemorySegment SPELLING = function("getTypeSpelling");
    private static final MemorySegment SIZE = function("Type_getSizeOf");

    static Type canonical(Triple type) {
        return new Type(Triple.at(Native.structure(CANONICAL, type)));
    }

    Cursor declaration() {
        return Cursor.at(Native.structure(DECLARATION, value));
    }

    /** An unnamed type is told by its place, less the folders, which depend on how the file was included. */
    String spelling() {
        String spelling = Native.string(SPELLING, value);
        return spelling.indexOf('/') < 0 ? spelling : FOLDERS.matcher(spelling).replaceAll(" at ");
    }

    long size() {
        return Native.word(SIZE, value, 0, 0, 0, 0, 0);
    }

    /** Itself if it is no pointer. */
    Type pointee() {
        return kind() == POINTER ? part(POINTEE) : this;
    }

    /** The innermost; itself if it is no array. */
    Type element() {
        return isArray() ? part(ELEMENT).element() : this;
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
