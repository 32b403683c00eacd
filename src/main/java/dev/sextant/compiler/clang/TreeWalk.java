package dev.sextant.compiler.clang;

import dev.sextant.compiler.clang.Entities.Entity;
import dev.sextant.compiler.clang.SourceFile.Mention;
import dev.sextant.compiler.clang.SourceFiles.Place;
import dev.sextant.model.Occurrence.Form;
import dev.sextant.model.Occurrence.Role;
import dev.sextant.model.Symbol;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Walks a file's declarations for what libclang's indexer leaves out: the lines of macros' bodies, labels, the
 * parameters of templates and prototypes, the calls behind a range {@code for}, and functions stored in fields.
 */
final class TreeWalk {
    private final TranslationUnit unit;
    private final SourceFiles files;
    private final Entities entities;
    private final SourceFile file;
    private final FileFacts facts;

    /** What the indexer made of each expression. */
    private final Map<Long, Mention> indexed = new HashMap<>();

    TreeWalk(
            TranslationUnit unit,
            SourceFiles files,
            Entities entities,
            SourceFile file,
            FileFacts facts,
            List<Mention> mentions) {
        this.file = file;
        this.unit = unit;
        this.files = files;
        this.entities = entities;
        this.facts = facts;
        for (Mention mention : mentions) {
            if (mention.cursor().isExpression()) {
                indexed.put(mention.cursor().statement(), mention);
            }
        }
    }

    void walk(List<Cursor> tree) {
        FunctionPointers pointers = new FunctionPointers(this::isWritten, this::assign);
        for (Cursor cursor : tree) {
            visit(cursor);
            pointers.visit(cursor);
        }
    }

    private void visit(Cursor cursor) {
        switch (cursor.kind()) {
            case CursorKind.DECL_REF_EXPR, CursorKind.MEMBER_EXPR -> {
                Mention mention = indexed.get(cursor.statement());
                if (mention == null) {
                    visitUnindexed(cursor);
                } else if (!file.text.hasWord(mention.offset(), mention.symbol().name())) {
                    referInMacro(cursor, mention.symbol(), mention.role());
                }
            }
            case CursorKind.TYPE_REF -> {
                Cursor type = cursor.referenced();
                if (type.kind() == CursorKind.TEMPLATE_TYPE_PARAMETER) {
                    declare(type, Form.DEFINITION); // the tree lacks it above a nested class that is defined outside
                }
                refer(cursor, entities.of(type).symbol());
            }
            case CursorKind.TEMPLATE_REF, CursorKind.NAMESPACE_REF, CursorKind.MEMBER_REF, CursorKind.VARIABLE_REF ->
                refer(cursor, entities.of(cursor.referenced()).symbol());
            case CursorKind.CLASS, CursorKind.STRUCT, CursorKind.UNION -> {
                Entity entity = entities.of(cursor);
                if (entity.instantiated()) {
                    refer(cursor, entity.symbol()); // "template class Box<int>;"
                }
            }
            case CursorKind.LABEL_STMT, CursorKind.LABEL_REF -> visitLabel(cursor);
            case CursorKind.PARAMETER -> declare(cursor, Form.DECLARATION); // a definition's are indexed
            case CursorKind.TEMPLATE_TYPE_PARAMETER,
                    CursorKind.TEMPLATE_VALUE_PARAMETER,
                    CursorKind.TEMPLATE_TEMPLATE_PARAMETER,
                    CursorKind.NAMESPACE_ALIAS,
                    CursorKind.CONCEPT,
                    CursorKind.UNEXPOSED_DECL,
                    CursorKind.VARIABLE -> declare(cursor, Form.DEFINITION);
            default -> {}
        }
    }

    private void visitUnindexed(Cursor expression) {
        Cursor target = expression.referenced();
        Symbol symbol = entities.of(target).symbol();
        if (symbol != null) {
            refer(expression, symbol);
        } else if (target.kind() == CursorKind.VARIABLE && target.spelling().startsWith("__begin")) {
            visitRangeFor(expression, target);
        }
    }

    private void declare(Cursor cursor, Form form) {
        Symbol symbol = entities.of(cursor).symbol();
        Place place = symbol == null ? null : files.place(cursor.location());
        if (symbol != null
                && place != null
                && spells(place, symbol)
                && !facts.draftAt(place).has(place.offset(), symbol)) {
            facts.draftAt(place).declare(place.offset(), place.offset(), symbol, form, facts.functionAt(place));
        }
    }

    private void refer(Cursor cursor, @Nullable Symbol symbol) {
        Place place = symbol == null ? null : files.place(cursor.location());
        if (symbol != null && place != null && (spells(place, symbol) || referInMacro(cursor, symbol, Role.NONE))) {
            Draft draft = facts.draftAt(place);
            if (!draft.has(place.offset(), symbol)) {
                draft.refer(place.offset(), symbol, Role.NONE, facts.functionAt(place));
            }
        }
    }

    /** Returns whether a macro's body does spell the name. */
    private boolean referInMacro(Cursor cursor, Symbol symbol, Role role) {
        Place written = files.place(unit.spelling(cursor.location()));
        if (written == null || !spells(written, symbol)) {
            return false;
        }
        facts.draftInMacro(written).refer(written.offset(), symbol, role, null);
        return true;
    }

    private static boolean spells(Place place, Symbol symbol) {
        return place.file().text.hasWord(place.offset(), symbol.name());
    }

    private void visitLabel(Cursor cursor) {
        Place place = files.place(cursor.location());
        Symbol function = place == null ? null : facts.functionAt(place);
        if (place == null || function == null) {
            return;
        }
        Symbol label = Entities.label(cursor.spelling(), function);
        if (cursor.kind() == CursorKind.LABEL_STMT) {
            if (spells(place, label)) {
                facts.draftAt(place).declare(place.offset(), place.offset(), label, Form.DEFINITION, function);
            }
        } else {
            Place target = files.place(cursor.referenced().location());
            if (target != null && spells(target, label)) {
                refer(cursor, label);
            }
        }
    }

    /**
     * The tree shows only the loop's hidden iterator, at the colon. Its initialiser calls {@code begin}; the other calls
     * are found by name beside that method and in the iterator's class.
     */
    private void visitRangeFor(Cursor use, Cursor iterator) {
        Place colon = files.place(use.location());
        if (colon == null) {
            return;
        }
        for (Cursor call : iterator.subtree()) {
            if (call.kind() == CursorKind.CALL_EXPR && call.spelling().equals("begin")) {
                Entity begin = entities.of(call.referenced());
                call(colon, begin);
                Cursor method = begin.written();
                if (method != null && method.kind() == CursorKind.METHOD) {
                    methodsOf(entities.of(method.parent())).stream()
                            .filter(end -> end.spelling().equals("end") && end.isConst() == method.isConst())
                            .forEach(end -> call(colon, entities.of(end)));
                }
            }
        }
        for (Cursor method : methodsOf(entities.of(iterator.type().declaration()))) {
            String name = method.spelling();
            if (name.equals("operator!=") || (name.equals("operator++") && method.parameterCount() == 0)) {
                call(colon, entities.of(method));
            }
        }
    }

    /** None for a class that gets no facts: nobody asks for the uses of its methods. */
    private List<Cursor> methodsOf(Entity type) {
        Cursor written = type.written();
        if (written == null || files.place(written.location()) == null) {
            return List.of();
        }
        return written.definition().children().stream()
                .filter(child -> child.kind() == CursorKind.METHOD)
                .toList();
    }

    private void call(Place place, Entity callee) {
        if (callee.symbol() != null) {
            facts.draftAt(place).refer(place.offset(), callee.symbol(), Role.CALL, facts.functionAt(place));
        }
    }

    private boolean isWritten(Cursor expression) {
        Mention mention = indexed.get(expression.statement());
        return mention != null && mention.role() == Role.WRITE;
    }

    private void assign(Cursor field, Cursor functionName) {
        Symbol target = entities.of(field).symbol();
        Symbol function = entities.of(functionName.referenced()).symbol();
        Place place = files.place(functionName.location());
        if (target != null && function != null && place != null) {
            facts.draftAt(place).assign(place.offset(), target, function);
        }
    }
}
