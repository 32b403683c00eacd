package dev.sextant.compiler.javac;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.PatternCaseLabelTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.util.TreePath;
import dev.sextant.model.Occurrence.Role;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Notes the calls that javac adds to convert a value: to box or unbox it, to make a string of it, or to switch on it. Each
 * stands where a stack trace puts it, which for an operation is its operator.
 */
final class Conversions {
    private static final Set<TypeKind> REFERENCES =
            EnumSet.of(TypeKind.DECLARED, TypeKind.TYPEVAR, TypeKind.INTERSECTION, TypeKind.UNION, TypeKind.ARRAY);
    private static final Set<Tree.Kind> STEPS = EnumSet.of(
            Tree.Kind.PREFIX_INCREMENT,
            Tree.Kind.PREFIX_DECREMENT,
            Tree.Kind.POSTFIX_INCREMENT,
            Tree.Kind.POSTFIX_DECREMENT);

    private final Attribution javac;
    private final ParsedUnit unit;
    private final Draft draft;
    private final Targets targets;

    Conversions(Attribution javac, ParsedUnit unit, Draft draft) {
        this.javac = javac;
        this.unit = unit;
        this.draft = draft;
        this.targets = new Targets(javac);
    }

    void expression(TreePath path) {
        TypeMirror type = javac.trees().getTypeMirror(path);
        if (type == null || !(type.getKind().isPrimitive() || REFERENCES.contains(type.getKind()))) {
            return;
        }
        Tree tree = path.getLeaf();
        Tree parent = path.getParentPath().getLeaf();
        TypeKind unboxed = type.getKind().isPrimitive() ? null : javac.boxes().unboxed(type);
        if (type.getKind().isPrimitive() || unboxed != null || parent instanceof TypeCastTree) {
            convert(type, targets.of(path), tree);
        } else if (parent.getKind() == Tree.Kind.PLUS || parent.getKind() == Tree.Kind.PLUS_ASSIGNMENT) {
            concatenate(type, path);
        }
        if (unboxed != null && (tree instanceof CompoundAssignmentTree || STEPS.contains(tree.getKind()))) {
            call(javac.boxes().boxing(unboxed), tree);
        }
    }

    private void convert(TypeMirror from, @Nullable TypeMirror to, Tree place) {
        if (to == null) {
            return;
        }
        if (from.getKind().isPrimitive() && REFERENCES.contains(to.getKind())) {
            TypeKind narrowed = javac.boxes().unboxed(to); // as in `Byte one = 1`
            call(javac.boxes().boxing(narrowed != null ? narrowed : from.getKind()), place);
        } else if (REFERENCES.contains(from.getKind()) && to.getKind().isPrimitive()) {
            TypeKind unboxed = javac.boxes().unboxed(from); // none in `(int) object`
            call(javac.boxes().unboxing(unboxed != null ? unboxed : to.getKind()), place);
        }
    }

    private void concatenate(TypeMirror operand, TreePath path) {
        TypeElement result = javac.members().classOf(javac.trees().getTypeMirror(path.getParentPath()));
        if (isString(result) && !isString(javac.members().classOf(operand))) {
            call(javac.members().taking(result, "valueOf", TypeKind.DECLARED), path.getLeaf());
        }
    }

    private static boolean isString(@Nullable TypeElement type) {
        return type != null && type.getQualifiedName().contentEquals("java.lang.String");
    }

    /** One with patterns tests types, and calls none of these. */
    void selector(TreePath statement, ExpressionTree selector, List<? extends CaseTree> cases) {
        TypeMirror type = javac.trees().getTypeMirror(new TreePath(statement, selector));
        TypeElement owner = javac.members().classOf(type);
        if (type == null
                || owner == null
                || cases.stream()
                        .flatMap(it -> it.getLabels().stream())
                        .anyMatch(PatternCaseLabelTree.class::isInstance)) {
            return;
        }
        TypeKind unboxed = javac.boxes().unboxed(type);
        if (unboxed != null) {
            call(javac.boxes().unboxing(unboxed), selector);
        } else if (owner.getKind() == ElementKind.ENUM) {
            call(javac.members().withoutArguments(type, "ordinal").orElse(null), selector);
        } else if (isString(owner)) {
            call(javac.members().taking(owner, "hashCode"), selector);
            call(javac.members().taking(owner, "equals", TypeKind.DECLARED), selector);
        }
    }

    private void call(@Nullable ExecutableElement method, Tree place) {
        if (method != null && unit.isWritten(place)) {
            int offset = Internals.position(place);
            draft.imply(javac.symbols().of(method), offset, unit.text().tokenAt(offset), Role.CALL);
        }
    }
}
