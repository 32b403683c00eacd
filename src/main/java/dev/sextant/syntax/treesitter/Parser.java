package dev.sextant.syntax.treesitter;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.model.Lapse;
import java.io.InputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One dialect, loaded in a worker. */
final class Parser {
    /** What follows this line of a query file is needed only for showing a file, so indexing does without it. */
    private static final String USES = ";; Uses\n";

    /** {@code TSSymbolTypeAnonymous}. */
    private static final int ANONYMOUS = 1;

    private final MemorySegment language;
    private final MemorySegment parser;
    private final Query outline;
    private final StringBuilder usesSource = new StringBuilder();
    private @Nullable Query uses;

    Parser(Dialect dialect) throws Throwable {
        MemorySegment loaded = Api.language(dialect.grammar());
        language = dialect.grammar().equals("lua") ? LuaScanner.mend(loaded) : loaded;
        parser = Api.parserNew();
        if (!Api.parserSetLanguage(parser, language)) {
            throw new IllegalStateException("it was made for another version of tree-sitter");
        }
        StringBuilder outlineSource = new StringBuilder();
        for (String name : dialect.queries()) {
            try (InputStream file =
                    Objects.requireNonNull(Parser.class.getResourceAsStream("queries/" + name + ".scm"))) {
                String[] parts =
                        new String(file.readAllBytes(), UTF_8).replace("\r", "").split(USES, 2);
                outlineSource.append(parts[0]);
                usesSource.append(parts.length > 1 ? parts[1] : "");
            }
        }
        outline = new Query(language, outlineSource.toString());
    }

    Parse parse(byte[] text, boolean withUses) throws Throwable {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment tree =
                    Api.parserParseString(parser, MemorySegment.NULL, arena.allocateFrom(JAVA_BYTE, text), text.length);
            MemorySegment root = Api.treeRootNode(arena, tree);
            Parse parse = isTooDeep(root, arena)
                    ? new Parse.Abandoned(Lapse.DEEP)
                    : new Parse.Matched(
                            outline.matches(root, text),
                            withUses ? uses().matches(root, text) : List.of(),
                            Api.nodeHasError(root));
            Api.treeDelete(tree);
            return parse;
        }
    }

    private Query uses() throws Throwable {
        if (uses == null) {
            uses = new Query(language, usesSource + "[" + String.join(" ", keywords()) + "] @keyword");
        }
        return uses;
    }

    /** The words that the grammar spells out, in quotes. */
    private Set<String> keywords() throws Throwable {
        Set<String> keywords = new TreeSet<>();
        for (short symbol = 0; symbol < Api.languageSymbolCount(language); symbol++) {
            String name = Api.string(Api.languageSymbolName(language, symbol));
            if (Api.languageSymbolType(language, symbol) == ANONYMOUS && name.matches("[@#]?_*[a-zA-Z][\\w?!-]+")) {
                keywords.add('"' + name + '"');
            }
        }
        return keywords;
    }

    /** Enters only the nodes that have enough descendants to reach the limit, which are few. */
    private static boolean isTooDeep(MemorySegment root, Arena arena) throws Throwable {
        SegmentAllocator reused = SegmentAllocator.prefixAllocator(arena.allocate(Api.NODE));
        MemorySegment cursor = Api.treeCursorNew(arena, root);
        int depth = 0;
        do {
            if (depth + Api.nodeDescendantCount(Api.treeCursorCurrentNode(reused, cursor)) > Lapse.DEEPEST
                    && Api.treeCursorGotoFirstChild(cursor)) {
                depth++;
            } else {
                while (!Api.treeCursorGotoNextSibling(cursor) && Api.treeCursorGotoParent(cursor)) {
                    depth--;
                }
            }
        } while (depth > 0 && depth < Lapse.DEEPEST);
        Api.treeCursorDelete(cursor);
        return depth > 0;
    }
}
