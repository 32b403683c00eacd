package dev.sextant.compiler.clang;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Finds where a function is stored in a field: by an initialiser, designated or not, or by an assignment. */
final class FunctionPointers {
    private final Predicate<Cursor> isWritten;
    private final BiConsumer<Cursor, Cursor> found;

    /**
     * @param isWritten whether a member expression is the target of an assignment
     * @param found takes the field's declaration and the expression that names the function
     */
    FunctionPointers(Predicate<Cursor> isWritten, BiConsumer<Cursor, Cursor> found) {
        this.isWritten = isWritten;
        this.found = found;
    }

    void visit(Cursor cursor) {
        switch (cursor.kind()) {
            case CursorKind.INIT_LIST -> visitInitialiser(cursor);
            case CursorKind.BINARY_OPERATOR -> visitAssignment(cursor);
            case CursorKind.CONSTRUCTOR -> visitConstructor(cursor.children());
            case CursorKind.FIELD -> {
                if (cursor.type().holdsFunctions()) {
                    cursor.children().stream().filter(Cursor::isExpression).forEach(value -> store(cursor, value));
                }
            }
            default -> {}
        }
    }

    private void visitAssignment(Cursor operator) {
        List<Cursor> operands = operator.type().holdsFunctions() ? operator.children() : List.of();
        if (operands.size() != 2) {
            return;
        }
        Cursor target = operands.getFirst();
        boolean element = false;
        while (target.kind() == CursorKind.PAREN_EXPR
                || target.kind() == CursorKind.SUBSCRIPT_EXPR
                || (element && target.kind() == CursorKind.UNEXPOSED_EXPR)) {
            element |= target.kind() == CursorKind.SUBSCRIPT_EXPR;
            List<Cursor> parts = target.children();
            if (parts.isEmpty()) {
                return;
            }
            target = parts.getFirst();
        }
        if (target.kind() == CursorKind.MEMBER_EXPR && (element || isWritten.test(target))) {
            store(target.referenced(), operands.getLast());
        }
    }

    private void visitConstructor(List<Cursor> children) {
        for (int i = 0; i + 1 < children.size(); i++) {
            if (children.get(i).kind() == CursorKind.MEMBER_REF) {
                store(children.get(i).referenced(), children.get(i + 1));
            }
        }
    }

    /** The list is as written. Positions are followed only while it is certain which field each value is for. */
    private void visitInitialiser(Cursor list) {
        Type type = list.type();
        List<Cursor> fields = type.isRecord() ? initialisedFields(type) : List.of();
        int next = type.isRecord() && hasBase(type) ? fields.size() : 0;
        for (Cursor value : list.children()) {
            List<Cursor> parts = value.kind() == CursorKind.UNEXPOSED_EXPR ? value.children() : List.of();
            List<Cursor> designators = parts.stream()
                    .filter(part -> part.kind() == CursorKind.MEMBER_REF)
                    .toList();
            // An offsetof names fields too, but ends with no value.
            if (!designators.isEmpty() && parts.getLast().isExpression()) {
                Cursor field = designators.getLast().referenced();
                store(field, parts.getLast());
                next = designators.size() == 1 ? positionAfter(field, fields) : fields.size();
            } else if (next < fields.size()) {
                Cursor field = fields.get(next++);
                store(field, value);
                if (isAggregate(field.type()) && !isAggregate(value.type())) {
                    next = fields.size(); // the inner braces are left out
                }
            }
        }
    }

    private static List<Cursor> initialisedFields(Type record) {
        return Cursor.fieldsOf(record).stream()
                .filter(field -> !field.isBitField() || !field.spelling().isEmpty())
                .toList();
    }

    private static boolean hasBase(Type record) {
        return record.declaration().children().stream().anyMatch(child -> child.kind() == CursorKind.BASE_SPECIFIER);
    }

    private static int positionAfter(Cursor field, List<Cursor> fields) {
        int position = 0;
        while (position < fields.size() && fields.get(position).declaration() != field.declaration()) {
            position++;
        }
        return position + 1;
    }

    private static boolean isAggregate(Type type) {
        return type.isRecord() || type.isArray();
    }

    /** Looks through casts, {@code &}, both arms of {@code ?:}, a chain of assignments and the braces of an array. */
    private void store(Cursor field, Cursor value) {
        if (field.kind() != CursorKind.FIELD || !field.type().holdsFunctions()) {
            return;
        }
        Deque<Cursor> waiting = new ArrayDeque<>(List.of(value));
        while (!waiting.isEmpty()) {
            Cursor part = waiting.pop();
            switch (part.kind()) {
                case CursorKind.DECL_REF_EXPR -> {
                    int kind = part.referenced().kind();
                    if (kind == CursorKind.FUNCTION || kind == CursorKind.METHOD) {
                        found.accept(field, part);
                    }
                }
                case CursorKind.CONDITIONAL_OPERATOR, CursorKind.BINARY_OPERATOR ->
                    part.children().stream().skip(1).forEach(waiting::push);
                case CursorKind.UNEXPOSED_EXPR,
                        CursorKind.PAREN_EXPR,
                        CursorKind.UNARY_OPERATOR,
                        CursorKind.INIT_LIST,
                        CursorKind.C_CAST,
                        CursorKind.STATIC_CAST,
                        CursorKind.REINTERPRET_CAST,
                        CursorKind.FUNCTIONAL_CAST -> waiting.addAll(part.children());
                default -> {}
            }
        }
    }
}
