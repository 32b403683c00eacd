package dev.sextant.syntax.treesitter;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;

/** The part of tree-sitter's {@code api.h} that is used, which is the same in 0.25 and 0.26. Only a worker loads it. */
final class Api {
    static final MemoryLayout NODE =
            MemoryLayout.structLayout(MemoryLayout.sequenceLayout(4, JAVA_INT), ADDRESS, ADDRESS);
    private static final MemoryLayout CURSOR = MemoryLayout.structLayout(
            ADDRESS, ADDRESS, MemoryLayout.sequenceLayout(3, JAVA_INT), MemoryLayout.paddingLayout(4));

    private static final SymbolLookup CORE = Libraries.core();
    private static final MethodHandle PARSER_NEW = function("parser_new", FunctionDescriptor.of(ADDRESS));
    private static final MethodHandle PARSER_SET_LANGUAGE =
            function("parser_set_language", FunctionDescriptor.of(JAVA_BOOLEAN, ADDRESS, ADDRESS));
    private static final MethodHandle PARSER_PARSE_STRING =
            function("parser_parse_string", FunctionDescriptor.of(ADDRESS, ADDRESS, ADDRESS, ADDRESS, JAVA_INT));
    private static final MethodHandle TREE_DELETE = function("tree_delete", FunctionDescriptor.ofVoid(ADDRESS));
    private static final MethodHandle TREE_ROOT_NODE = function("tree_root_node", FunctionDescriptor.of(NODE, ADDRESS));
    private static final MethodHandle NODE_START_BYTE =
            function("node_start_byte", FunctionDescriptor.of(JAVA_INT, NODE));
    private static final MethodHandle NODE_END_BYTE = function("node_end_byte", FunctionDescriptor.of(JAVA_INT, NODE));
    private static final MethodHandle NODE_HAS_ERROR =
            function("node_has_error", FunctionDescriptor.of(JAVA_BOOLEAN, NODE));
    private static final MethodHandle NODE_DESCENDANT_COUNT =
            function("node_descendant_count", FunctionDescriptor.of(JAVA_INT, NODE));
    private static final MethodHandle TREE_CURSOR_NEW =
            function("tree_cursor_new", FunctionDescriptor.of(CURSOR, NODE));
    private static final MethodHandle TREE_CURSOR_DELETE =
            function("tree_cursor_delete", FunctionDescriptor.ofVoid(ADDRESS));
    private static final MethodHandle TREE_CURSOR_CURRENT_NODE =
            function("tree_cursor_current_node", FunctionDescriptor.of(NODE, ADDRESS));
    private static final MethodHandle TREE_CURSOR_GOTO_FIRST_CHILD =
            function("tree_cursor_goto_first_child", FunctionDescriptor.of(JAVA_BOOLEAN, ADDRESS));
    private static final MethodHandle TREE_CURSOR_GOTO_NEXT_SIBLING =
            function("tree_cursor_goto_next_sibling", FunctionDescriptor.of(JAVA_BOOLEAN, ADDRESS));
    private static final MethodHandle TREE_CURSOR_GOTO_PARENT =
            function("tree_cursor_goto_parent", FunctionDescriptor.of(JAVA_BOOLEAN, ADDRESS));
    private static final MethodHandle LANGUAGE_SYMBOL_COUNT =
            function("language_symbol_count", FunctionDescriptor.of(JAVA_INT, ADDRESS));
    private static final MethodHandle LANGUAGE_SYMBOL_NAME =
            function("language_symbol_name", FunctionDescriptor.of(ADDRESS, ADDRESS, JAVA_SHORT));
    private static final MethodHandle LANGUAGE_SYMBOL_TYPE =
            function("language_symbol_type", FunctionDescriptor.of(JAVA_INT, ADDRESS, JAVA_SHORT));
    private static final MethodHandle QUERY_NEW =
            function("query_new", FunctionDescriptor.of(ADDRESS, ADDRESS, ADDRESS, JAVA_INT, ADDRESS, ADDRESS));
    private static final MethodHandle QUERY_PATTERN_COUNT =
            function("query_pattern_count", FunctionDescriptor.of(JAVA_INT, ADDRESS));
    private static final MethodHandle QUERY_CAPTURE_COUNT =
            function("query_capture_count", FunctionDescriptor.of(JAVA_INT, ADDRESS));
    private static final MethodHandle QUERY_CAPTURE_NAME_FOR_ID =
            function("query_capture_name_for_id", FunctionDescriptor.of(ADDRESS, ADDRESS, JAVA_INT, ADDRESS));
    private static final MethodHandle QUERY_STRING_VALUE_FOR_ID =
            function("query_string_value_for_id", FunctionDescriptor.of(ADDRESS, ADDRESS, JAVA_INT, ADDRESS));
    private static final MethodHandle QUERY_PREDICATES_FOR_PATTERN =
            function("query_predicates_for_pattern", FunctionDescriptor.of(ADDRESS, ADDRESS, JAVA_INT, ADDRESS));
    private static final MethodHandle QUERY_CURSOR_NEW = function("query_cursor_new", FunctionDescriptor.of(ADDRESS));
    private static final MethodHandle QUERY_CURSOR_EXEC =
            function("query_cursor_exec", FunctionDescriptor.ofVoid(ADDRESS, ADDRESS, NODE));
    private static final MethodHandle QUERY_CURSOR_NEXT_MATCH =
            function("query_cursor_next_match", FunctionDescriptor.of(JAVA_BOOLEAN, ADDRESS, ADDRESS));

    private Api() {}

    private static MethodHandle function(String name, FunctionDescriptor type) {
        return Linker.nativeLinker().downcallHandle(CORE.findOrThrow("ts_" + name), type);
    }

    static MemorySegment language(String grammar) throws Throwable {
        MemorySegment function =
                Libraries.bundled("tree-sitter-" + grammar).findOrThrow("tree_sitter_" + grammar.replace('-', '_'));
        return (MemorySegment) Linker.nativeLinker()
                .downcallHandle(function, FunctionDescriptor.of(ADDRESS))
                .invokeExact();
    }

    /** Reads a string that ends with a zero byte. */
    static String string(MemorySegment pointer) {
        return pointer.reinterpret(Integer.MAX_VALUE).getString(0);
    }

    static MemorySegment parserNew() throws Throwable {
        return (MemorySegment) PARSER_NEW.invokeExact();
    }

    static boolean parserSetLanguage(MemorySegment parser, MemorySegment language) throws Throwable {
        return (boolean) PARSER_SET_LANGUAGE.invokeExact(parser, language);
    }

    static MemorySegment parserParseString(MemorySegment parser, MemorySegment oldTree, MemorySegment text, int length)
            throws Throwable {
        return (MemorySegment) PARSER_PARSE_STRING.invokeExact(parser, oldTree, text, length);
    }

    static void treeDelete(MemorySegment tree) throws Throwable {
        TREE_DELETE.invokeExact(tree);
    }

    static MemorySegment treeRootNode(SegmentAllocator memory, MemorySegment tree) throws Throwable {
        return (MemorySegment) TREE_ROOT_NODE.invokeExact(memory, tree);
    }

    static int nodeStartByte(MemorySegment node) throws Throwable {
        return (int) NODE_START_BYTE.invokeExact(node);
    }

    static int nodeEndByte(MemorySegment node) throws Throwable {
        return (int) NODE_END_BYTE.invokeExact(node);
    }

    static boolean nodeHasError(MemorySegment node) throws Throwable {
        return (boolean) NODE_HAS_ERROR.invokeExact(node);
    }

    static int nodeDescendantCount(MemorySegment node) throws Throwable {
        return (int) NODE_DESCENDANT_COUNT.invokeExact(node);
    }

    static MemorySegment treeCursorNew(SegmentAllocator memory, MemorySegment node) throws Throwable {
        return (MemorySegment) TREE_CURSOR_NEW.invokeExact(memory, node);
    }

    static void treeCursorDelete(MemorySegment cursor) throws Throwable {
        TREE_CURSOR_DELETE.invokeExact(cursor);
    }

    static MemorySegment treeCursorCurrentNode(SegmentAllocator memory, MemorySegment cursor) throws Throwable {
        return (MemorySegment) TREE_CURSOR_CURRENT_NODE.invokeExact(memory, cursor);
    }

    static boolean treeCursorGotoFirstChild(MemorySegment cursor) throws Throwable {
        return (boolean) TREE_CURSOR_GOTO_FIRST_CHILD.invokeExact(cursor);
    }

    static boolean treeCursorGotoNextSibling(MemorySegment cursor) throws Throwable {
        return (boolean) TREE_CURSOR_GOTO_NEXT_SIBLING.invokeExact(cursor);
    }

    static boolean treeCursorGotoParent(MemorySegment cursor) throws Throwable {
        return (boolean) TREE_CURSOR_GOTO_PARENT.invokeExact(cursor);
    }

    static int languageSymbolCount(MemorySegment language) throws Throwable {
        return (int) LANGUAGE_SYMBOL_COUNT.invokeExact(language);
    }

    static MemorySegment languageSymbolName(MemorySegment language, short symbol) throws Throwable {
        return (MemorySegment) LANGUAGE_SYMBOL_NAME.invokeExact(language, symbol);
    }

    static int languageSymbolType(MemorySegment language, short symbol) throws Throwable {
        return (int) LANGUAGE_SYMBOL_TYPE.invokeExact(language, symbol);
    }

    static MemorySegment queryNew(
            MemorySegment language,
            MemorySegment source,
            int length,
            MemorySegment errorOffset,
            MemorySegment errorType)
            throws Throwable {
        return (MemorySegment) QUERY_NEW.invokeExact(language, source, length, errorOffset, errorType);
    }

    static int queryPatternCount(MemorySegment query) throws Throwable {
        return (int) QUERY_PATTERN_COUNT.invokeExact(query);
    }

    static int queryCaptureCount(MemorySegment query) throws Throwable {
        return (int) QUERY_CAPTURE_COUNT.invokeExact(query);
    }

    static MemorySegment queryCaptureNameForId(MemorySegment query, int id, MemorySegment length) throws Throwable {
        return (MemorySegment) QUERY_CAPTURE_NAME_FOR_ID.invokeExact(query, id, length);
    }

    static MemorySegment queryStringValueForId(MemorySegment query, int id, MemorySegment length) throws Throwable {
        return (MemorySegment) QUERY_STRING_VALUE_FOR_ID.invokeExact(query, id, length);
    }

    static MemorySegment queryPredicatesForPattern(MemorySegment query, int pattern, MemorySegment steps)
            throws Throwable {
        return (MemorySegment) QUERY_PREDICATES_FOR_PATTERN.invokeExact(query, pattern, steps);
    }

    static MemorySegment queryCursorNew() throws Throwable {
        return (MemorySegment) QUERY_CURSOR_NEW.invokeExact();
    }

    static void queryCursorExec(MemorySegment cursor, MemorySegment query, MemorySegment node) throws Throwable {
        QUERY_CURSOR_EXEC.invokeExact(cursor, query, node);
    }

    static boolean queryCursorNextMatch(MemorySegment cursor, MemorySegment match) throws Throwable {
        return (boolean) QUERY_CURSOR_NEXT_MATCH.invokeExact(cursor, match);
    }
}
