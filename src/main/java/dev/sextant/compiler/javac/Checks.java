package dev.sextant.compiler.javac;

import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ConstantCaseLabelTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.PatternCaseLabelTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.util.TreePath;
import dev.sextant.model.Occurrence.Role;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Notes the calls that javac adds to check for null, to ask whether assertions are on, and to keep a second exception. */
final class Checks {
    private final Attribution javac;
    private final ParsedUnit unit;
    private final Draft draft;

    Checks(Attribution javac, ParsedUnit unit, Draft draft) {
        this.javac = javac;
        this.unit = unit;
        this.draft = draft;
    }

    /** A class asks once, as it is initialised, so the call is at its name. */
    void assertion(TreePath statement) {
        for (Tree around : statement) {
            if (around instanceof ClassTree type) {
                call("java.lang.Class", "desiredAssertionStatus", unit.nameOf(type));
                return;
            }
        }
    }

    void resources(TryTree tree) {
        for (Tree resource : tree.getResources()) {
            call("java.lang.Throwable", "addSuppressed", Internals.position(resource), TypeKind.DECLARED);
        }
    }

    void methodReference(TreePath path, MemberReferenceTree tree) {
        ExpressionTree receiver = tree.getQualifierExpression();
        Element named = javac.trees().getElement(new TreePath(path, receiver));
        boolean ofType = named instanceof TypeElement
                || named instanceof TypeParameterElement
                || receiver instanceof ArrayTypeTree;
        if (!ofType
                && javac.trees().getElement(path) instanceof ExecutableElement method
                && !method.getModifiers().contains(Modifier.STATIC)) {
            notNull(receiver);
        }
    }

    void creation(NewClassTree tree) {
        notNull(tree.getEnclosingExpression());
    }

    /** One with patterns refuses null, unless it has a case for it. */
    void selector(ExpressionTree selector, List<? extends CaseTree> cases) {
        var labels = cases.stream().flatMap(it -> it.getLabels().stream()).toList();
        if (labels.stream().anyMatch(PatternCaseLabelTree.class::isInstance)
                && labels.stream()
                        .noneMatch(it -> it instanceof ConstantCaseLabelTree label
                                && label.getConstantExpression().getKind() == Tree.Kind.NULL_LITERAL)) {
            notNull(selector);
        }
    }

    private void notNull(@Nullable ExpressionTree value) {
        boolean isSelf = value instanceof IdentifierTree it
                && (it.getName().contentEquals("this") || it.getName().contentEquals("super"));
        if (value != null && !isSelf && !(value instanceof NewClassTree)) {
            call("java.util.Objects", "requireNonNull", Internals.position(value), TypeKind.TYPEVAR);
        }
    }

    private void call(String owner, String name, int offset, TypeKind... parameters) {
        TypeElement type = javac.members().ofJavaBase(owner);
        draft.imply(
                javac.symbols().of(javac.members().taking(type, name, parameters)),
                offset,
                unit.text().tokenAt(offset),
                Role.CALL);
    }
}
