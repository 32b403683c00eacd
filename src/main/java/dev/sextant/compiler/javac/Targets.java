package dev.sextant.compiler.javac;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssertTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.tree.YieldTree;
import com.sun.source.util.TreePath;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Tells which type an expression's value is converted to, as far as boxing goes. */
final class Targets {
    private final Attribution javac;

    /** Stands for whichever primitive type an operator or a statement takes. */
    private final TypeMirror primitive;

    Targets(Attribution javac) {
        this.javac = javac;
        this.primitive = javac.types().getPrimitiveType(TypeKind.INT);
    }

    /** Null where it is not converted, or is no value. */
    @Nullable
    TypeMirror of(TreePath expression) {
        Tree leaf = expression.getLeaf();
        TreePath around = expression.getParentPath();
        return switch (around.getLeaf()) {
            case MethodInvocationTree it ->
                it.getMethodSelect() == leaf
                        ? null
                        : parameter(new TreePath(around, it.getMethodSelect()), it.getArguments(), leaf);
            case NewClassTree it -> parameter(around, it.getArguments(), leaf);
            case BinaryTree it ->
                operand(around, it.getLeftOperand() == leaf ? it.getRightOperand() : it.getLeftOperand());
            case CompoundAssignmentTree it -> operand(around, it.getVariable());
            case VariableTree it -> it.getInitializer() == leaf ? typeOf(around) : null;
            case AssignmentTree it -> it.getExpression() == leaf ? typeOf(around) : null;
            case TypeCastTree it -> it.getExpression() == leaf ? typeOf(around) : null;
            case ConditionalExpressionTree it -> it.getCondition() == leaf ? primitive : typeOf(around);
            case ArrayAccessTree it -> it.getIndex() == leaf ? primitive : null;
            case NewArrayTree it ->
                it.getType() == leaf
                        ? null
                        : it.getDimensions().contains(leaf) ? primitive : componentOf(typeOf(around));
            case AssertTree it -> it.getCondition() == leaf ? primitive : null;
            case UnaryTree _, IfTree _, WhileLoopTree _, DoWhileLoopTree _, ForLoopTree _ -> primitive;
            case ReturnTree _, LambdaExpressionTree _ -> result(around);
            case YieldTree _ -> yielded(around);
            case CaseTree it when it.getBody() == leaf -> yielded(around);
            default -> null;
        };
    }

    private @Nullable TypeMirror typeOf(TreePath path) {
        return javac.trees().getTypeMirror(path);
    }

    private static @Nullable TypeMirror componentOf(@Nullable TypeMirror array) {
        return array instanceof ArrayType it ? it.getComponentType() : null;
    }

    private @Nullable TypeMirror parameter(TreePath callee, List<? extends ExpressionTree> arguments, Tree argument) {
        int index = arguments.indexOf(argument);
        if (index < 0 || !(javac.trees().getElement(callee) instanceof ExecutableElement method)) {
            return null;
        }
        List<? extends VariableElement> parameters = method.getParameters();
        if (method.isVarArgs() && index >= parameters.size() - 1) {
            return componentOf(parameters.getLast().asType());
        }
        return index < parameters.size() ? parameters.get(index).asType() : null;
    }

    /** Two boxes are compared as objects, and concatenation takes what it gets. */
    private @Nullable TypeMirror operand(TreePath operation, Tree other) {
        Tree.Kind operator = operation.getLeaf().getKind();
        boolean compares = operator == Tree.Kind.EQUAL_TO || operator == Tree.Kind.NOT_EQUAL_TO;
        TypeMirror deciding = typeOf(compares ? new TreePath(operation, other) : operation);
        return deciding != null
                        && (deciding.getKind().isPrimitive()
                                || (!compares && javac.boxes().unboxed(deciding) != null))
                ? primitive
                : null;
    }

    private @Nullable TypeMirror result(TreePath from) {
        for (TreePath path = from; path != null; path = path.getParentPath()) {
            if (path.getLeaf() instanceof MethodTree) {
                return javac.trees().getElement(path) instanceof ExecutableElement it ? it.getReturnType() : null;
            } else if (path.getLeaf() instanceof LambdaExpressionTree) {
                return javac.members()
                        .functionalMethod(typeOf(path))
                        .map(ExecutableElement::getReturnType)
                        .orElse(null);
            }
        }
        return null;
    }

    private @Nullable TypeMirror yielded(TreePath from) {
        TreePath path = from;
        while (path != null && !(path.getLeaf() instanceof SwitchExpressionTree)) {
            path = path.getParentPath();
        }
        return path == null ? null : typeOf(path);
    }
}
