package dev.sextant.compiler.clang;

import static dev.sextant.compiler.clang.Native.function;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.sextant.compiler.clang.Native.Triple;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;

/**
 * A {@code CXCursor}: a node of a unit's syntax tree, valid while that unit is open.
 *
 * @param declaration for a declaration or a macro, its identity
 * @param statement for an expression, its identity
 */
record Cursor(long header, long declaration, long statement, long unit) {
    private static final int CONTINUE = 1;
    private static final int RECURSE = 2;

    private static final MemorySegment SPELLING = function("getCursorSpelling");
    private static final MemorySegment USR = function("getCursorUSR");
    private static final MemorySegment LOCATION = function("getCursorLocation");
    private static final MemorySegment EXTENT = function("getCursorExtent");
    private static final MemorySegment CANONICAL = function("getCanonicalCursor");
    private static final MemorySegment DEFINITION = function("getCursorDefinition");
    private static final MemorySegment REFERENCED = function("getCursorReferenced");
    private static final MemorySegment PARENT = function("getCursorSemanticParent");
    private static final MemorySegment LEXICAL_PARENT = function("getCursorLexicalParent");
    private static final MemorySegment TEMPLATE = function("getSpecializedCursorTemplate");
    private static final MemorySegment TEMPLATED_KIND = function("getTemplateCursorKind");
    private static final MemorySegment TYPE = function("getCursorType");
    private static final MemorySegment INCLUDED_FILE = function("getIncludedFile");
    private static final MemorySegment IS_ANONYMOUS = function("Cursor_isAnonymous");
    private static final MemorySegment IS_INLINE_NAMESPACE = function("Cursor_isInlineNamespace");
    private static final MemorySegment IS_SCOPED_ENUM = function("EnumDecl_isScoped");
    private static final MemorySegment IS_BIT_FIELD = function("Cursor_isBitField");
    private static final MemorySegment IS_VIRTUAL = function("CXXMethod_isVirtual");
    private static final MemorySegment IS_PURE = function("CXXMethod_isPureVirtual");
    private static final MemorySegment IS_CONST = function("CXXMethod_isConst");
    private static final MemorySegment PARAMETER_COUNT = function("Cursor_getNumArguments");
    private static final MemorySegment ENUMERATOR_VALUE = function("getEnumConstantDeclValue");
    private static final MemorySegment OVERRIDDEN = function("getOverriddenCursors");
    private static final MemorySegment DISPOSE_OVERRIDDEN = function("disposeOverriddenCursors");
    private static final MemorySegment VISIT_CHILDREN = function("visitChildren");
    private static final MemorySegment VISIT_FIELDS = function("Type_visitFields");

    private static final long ON_CHILD =
            Native.callback(MethodHandles.lookup(), "onChild", Native.CURSOR, Native.CURSOR, JAVA_LONG);
    private static final long ON_FIELD = Native.callback(MethodHandles.lookup(), "onField", Native.CURSOR, JAVA_LONG);

    /** A visit only fills this list, so visits never nest, and a deep tree needs no deep Java stack. */
    private static List<Cursor> visited = new ArrayList<>();

    static Cursor at(long address) {
        return new Cursor(
                Native.wordAt(address),
                Native.wordAt(address + 8),
                Native.wordAt(address + 16),
                Native.wordAt(address + 24));
    }

    int kind() {
        return (int) header;
    }

    /** For a template, the kind of what it makes. */
    int templatedKind() {
        return switch (kind()) {
            case CursorKind.FUNCTION_TEMPLATE, CursorKind.CLASS_TEMPLATE, CursorKind.PARTIAL_SPECIALIZATION ->
                number(TEMPLATED_KIND);
            default -> kind();
        };
    }

    boolean isDeclaration() {
        return kind() <= CursorKind.LAST_DECL || kind() == CursorKind.ALIAS_TEMPLATE || kind() == CursorKind.CONCEPT;
    }

    boolean isExpression() {
        return kind() >= CursorKind.UNEXPOSED_EXPR && kind() <= CursorKind.LAST_EXPR;
    }

    String spelling() {
        return Native.string(SPELLING, this);
    }

    String usr() {
        return Native.string(USR, this);
    }

    Location location() {
        return Location.at(Native.structure(LOCATION, this));
    }

    Location.Range extent() {
        return Location.Range.at(Native.structure(EXTENT, this));
    }

    /** The first declaration of the same thing. */
    Cursor canonical() {
        return at(Native.structure(CANONICAL, this));
    }

    Cursor definition() {
        return at(Native.structure(DEFINITION, this));
    }

    Cursor referenced() {
        return at(Native.structure(REFERENCED, this));
    }

    Cursor parent() {
        return at(Native.structure(PARENT, this));
    }

    /** Where it is written, which for an {@code extern} in a block is not where it belongs. */
    Cursor lexicalParent() {
        return at(Native.structure(LEXICAL_PARENT, this));
    }

    /** What this specialises or was instantiated from. */
    Cursor template() {
        return at(Native.structure(TEMPLATE, this));
    }

    Type type() {
        return Type.canonical(Triple.at(Native.structure(TYPE, this)));
    }

    long includedFile() {
        return Native.word(INCLUDED_FILE, this, 0, 0);
    }

    boolean isAnonymous() {
        return number(IS_ANONYMOUS) != 0;
    }

    boolean isInlineNamespace() {
        return number(IS_INLINE_NAMESPACE) != 0;
    }

    boolean isScopedEnum() {
        return number(IS_SCOPED_ENUM) != 0;
    }

    boolean isBitField() {
        return number(IS_BIT_FIELD) != 0;
    }

    boolean isVirtual() {
        return number(IS_VIRTUAL) != 0;
    }

    boolean isPure() {
        return number(IS_PURE) != 0;
    }

    boolean isConst() {
        return number(IS_CONST) != 0;
    }

    int parameterCount() {
        return number(PARAMETER_COUNT);
    }

    long enumeratorValue() {
        return Native.word(ENUMERATOR_VALUE, this, 0, 0);
    }

    List<Cursor> overridden() {
        long out = Native.OUT.address();
        Native.word(OVERRIDDEN, this, out, out + 8);
        long array = Native.wordAt(out);
        List<Cursor> methods = new ArrayList<>();
        for (int i = 0; i < Native.intAt(out + 8); i++) {
            methods.add(at(array + i * Native.CURSOR.byteSize()));
        }
        Native.word(DISPOSE_OVERRIDDEN, array);
        return methods;
    }

    List<Cursor> children() {
        Native.word(VISIT_CHILDREN, this, ON_CHILD, CONTINUE);
        return takeVisited();
    }

    /** This and all below it, parents first. */
    List<Cursor> subtree() {
        visited.add(this);
        Native.word(VISIT_CHILDREN, this, ON_CHILD, RECURSE);
        return takeVisited();
    }

    /** Unlike a record's children, these include its anonymous members and those of an instantiation. */
    static List<Cursor> fieldsOf(Type record) {
        Native.word(VISIT_FIELDS, record.value(), ON_FIELD, CONTINUE, 0, 0, 0);
        return takeVisited();
    }

    private int number(MemorySegment function) {
        return (int) Native.word(function, this, 0, 0);
    }

    private static List<Cursor> takeVisited() {
        List<Cursor> cursors = visited;
        visited = new ArrayList<>();
        return cursors;
    }

    static int onChild(MemorySegment child, MemorySegment parent, long next) {
        return onField(child, next);
    }

    static int onField(MemorySegment field, long next) {
        visited.add(at(field.address()));
        return (int) next;
    }
}
