package dev.sextant.compiler.javac;

import com.sun.source.tree.AnnotatedTypeTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.PackageTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import dev.sextant.model.Occurrence.Role;
import dev.sextant.model.Symbol;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Turns a use into references: which symbol it means, in which role, and which calls it makes without a name. */
final class Uses {
    private final Attribution javac;
    private final ParsedUnit unit;
    private final Draft draft;

    /** The names of classes that stand for a constructor. */
    private final Set<Tree> constructed = new HashSet<>();

    Uses(Attribution javac, ParsedUnit unit, Draft draft) {
        this.javac = javac;
        this.unit = unit;
        this.draft = draft;
    }

    private @Nullable Element elementOf(TreePath path) {
        return javac.trees().getElement(path);
    }

    private @Nullable TypeMirror typeOf(TreePath parent, Tree child) {
        return javac.trees().getTypeMirror(new TreePath(parent, child));
    }

    private @Nullable Symbol symbolOf(@Nullable Element element) {
        return javac.symbols().of(element);
    }

    /** An identifier, or the last name of a selection. */
    void name(TreePath path, Name name) {
        Tree tree = path.getLeaf();
        Tree parent = path.getParentPath().getLeaf();
        Element element = elementOf(path);
        if (element == null || element instanceof PackageElement || constructed.remove(tree)) {
            return;
        }
        boolean called = parent instanceof MethodInvocationTree call && call.getMethodSelect() == tree;
        if (called && isGuess(element, path.getParentPath(), ((MethodInvocationTree) parent).getArguments())) {
            return;
        }
        Symbol symbol = symbolOf(element);
        if (element.getKind() == ElementKind.CONSTRUCTOR) {
            chainedConstructor(path, element, name.toString());
        } else if (symbol != null && unit.isWritten(tree)) {
            Role role = called ? Role.CALL : element instanceof VariableElement ? accessOf(path) : Role.NONE;
            draft.refer(symbol, unit.end(tree) - symbol.name().length(), role);
            packagesBefore(path);
        }
    }

    /** javac takes any unknown qualifier for a package, so one counts only before a type that it found. */
    private void packagesBefore(TreePath path) {
        if (path.getLeaf() instanceof MemberSelectTree select) {
            TreePath before = new TreePath(path, select.getExpression());
            Symbol symbol = elementOf(before) instanceof PackageElement it ? symbolOf(it) : null;
            if (symbol != null) {
                draft.refer(symbol, unit.end(before.getLeaf()) - symbol.name().length(), Role.NONE);
                packagesBefore(before);
            }
        }
    }

    void packageLine(TreePath path, PackageTree tree) {
        TreePath name = new TreePath(path, tree.getPackageName());
        Symbol symbol = symbolOf(elementOf(name));
        if (symbol != null) {
            draft.declare(
                    symbol, unit.end(tree.getPackageName()) - symbol.name().length());
            packagesBefore(name);
        }
    }

    /** A static import means every member of its name, and one of a whole package means that package. */
    void importLine(TreePath path, ImportTree tree) {
        if (!(tree.getQualifiedIdentifier() instanceof MemberSelectTree select)) {
            return;
        }
        TreePath imported = new TreePath(path, select);
        Name name = select.getIdentifier();
        TypeElement type = javac.members().classOf(typeOf(imported, select.getExpression()));
        if (name.contentEquals("*")) {
            packagesBefore(imported);
        } else if (tree.isStatic() && type != null) {
            for (Element member : javac.elements().getAllMembers(type)) {
                if (member.getSimpleName().equals(name) && member.getModifiers().contains(Modifier.STATIC)) {
                    draft.refer(symbolOf(member), unit.end(select) - name.length(), Role.NONE);
                }
            }
        }
    }

    private static Role accessOf(TreePath variable) {
        TreePath path = variable;
        while (path.getParentPath().getLeaf() instanceof ParenthesizedTree) {
            path = path.getParentPath();
        }
        Tree parent = path.getParentPath().getLeaf();
        boolean written = switch (parent.getKind()) {
            case ASSIGNMENT -> ((AssignmentTree) parent).getVariable() == path.getLeaf();
            case PREFIX_INCREMENT, PREFIX_DECREMENT, POSTFIX_INCREMENT, POSTFIX_DECREMENT -> true;
            default -> parent instanceof CompoundAssignmentTree it && it.getVariable() == path.getLeaf();
        };
        return written ? Role.WRITE : Role.READ;
    }

    /** An argument of a missing type fits every overload, and javac's choice among them means nothing. */
    private boolean isGuess(@Nullable Element called, TreePath call, List<? extends ExpressionTree> arguments) {
        for (ExpressionTree argument : arguments) {
            TypeMirror type = typeOf(call, argument);
            if (type != null && type.getKind() == TypeKind.ERROR) {
                return called instanceof ExecutableElement method
                        && javac.members().hasRival(method, arguments.size());
            }
        }
        return false;
    }

    /** {@code this(…)} or {@code super(…)}. Where javac adds the latter, the call is at the constructor's name. */
    private void chainedConstructor(TreePath path, Element constructor, String keyword) {
        if (unit.isWritten(path.getLeaf())) {
            draft.imply(written(constructor), unit.end(path.getLeaf()) - keyword.length(), keyword, Role.CALL);
            return;
        }
        for (Tree around : path) {
            if (around instanceof MethodTree caller) {
                superCall(constructor, path, Internals.position(caller));
                return;
            }
        }
    }

    /** A class with no constructor calls its superclass's at its own name. */
    void defaultConstructor(TreePath path, MethodTree tree) {
        if (path.getParentPath().getLeaf() instanceof ClassTree type
                && !type.getSimpleName().isEmpty()) {
            superCall(firstCalled(path, tree), path, unit.nameOf(type));
        }
    }

    private void superCall(@Nullable Element constructor, TreePath path, int offset) {
        for (Tree around : path) {
            if (around instanceof ClassTree type) {
                if (type.getExtendsClause() != null) {
                    draft.imply(
                            written(constructor), offset, type.getSimpleName().toString(), Role.CALL);
                }
                return;
            }
        }
    }

    private @Nullable Element firstCalled(TreePath path, MethodTree constructor) {
        return constructor.getBody() != null
                        && !constructor.getBody().getStatements().isEmpty()
                        && constructor.getBody().getStatements().getFirst() instanceof ExpressionStatementTree first
                        && first.getExpression() instanceof MethodInvocationTree call
                ? elementOf(new TreePath(path, call.getMethodSelect()))
                : null;
    }

    /** Null for a constructor that javac supplies, which has no place to lead to. */
    private @Nullable Symbol written(@Nullable Element constructor) {
        return constructor instanceof ExecutableElement
                        && javac.elements().getOrigin(constructor) == Elements.Origin.EXPLICIT
                ? symbolOf(constructor)
                : null;
    }

    /** The class's name leads to the constructor, and counts as a use of the class too. */
    void creation(TreePath path, NewClassTree tree) {
        Element constructor =
                tree.getClassBody() == null ? elementOf(path) : superConstructor(path, tree.getClassBody());
        Symbol called = isGuess(constructor, path, tree.getArguments()) ? null : written(constructor);
        TreePath name = new TreePath(path, tree.getIdentifier());
        while (name.getLeaf() instanceof ParameterizedTypeTree || name.getLeaf() instanceof AnnotatedTypeTree) {
            name = new TreePath(
                    name,
                    name.getLeaf() instanceof AnnotatedTypeTree it
                            ? it.getUnderlyingType()
                            : ((ParameterizedTypeTree) name.getLeaf()).getType());
        }
        constructed.add(name.getLeaf());
        Symbol type = symbolOf(elementOf(name));
        if (path.getParentPath().getLeaf() instanceof VariableTree constant
                && elementOf(path.getParentPath()) instanceof VariableElement it
                && it.getKind() == ElementKind.ENUM_CONSTANT) {
            draft.imply(called, Internals.position(constant), constant.getName().toString(), Role.CALL);
        } else if (type != null) {
            int offset = unit.end(name.getLeaf()) - type.name().length();
            if (called != null && called.name().equals(type.name())) {
                draft.refer(called, offset, Role.CALL);
                draft.imply(type, offset, type.name(), Role.NONE);
            } else {
                draft.refer(type, offset, Role.CALL);
            }
            packagesBefore(name);
        }
    }

    private @Nullable Element superConstructor(TreePath creation, ClassTree anonymous) {
        for (Tree member : anonymous.getMembers()) {
            if (member instanceof MethodTree method && !unit.isWritten(method)) {
                return firstCalled(creation, method);
            }
        }
        return null;
    }

    void methodReference(TreePath path, MemberReferenceTree tree) {
        if (elementOf(path) instanceof ExecutableElement method) {
            if (tree.getMode() == MemberReferenceTree.ReferenceMode.NEW) {
                draft.imply(written(method), unit.end(tree) - "new".length(), "new", Role.ADDRESS);
            } else {
                draft.refer(symbolOf(method), unit.end(tree) - tree.getName().length(), Role.ADDRESS);
            }
        }
        implementation(path, unit.text().find("::", unit.end(tree.getQualifierExpression()), unit.end(tree)), "::");
    }

    void lambda(TreePath path, LambdaExpressionTree tree) {
        implementation(path, unit.text().find("->", unit.start(tree), unit.end(tree)), "->");
    }

    private void implementation(TreePath function, int offset, String token) {
        javac.members()
                .functionalMethod(javac.trees().getTypeMirror(function))
                .ifPresent(method -> draft.imply(symbolOf(method), offset, token, Role.NONE));
    }

    void loop(TreePath path, EnhancedForLoopTree tree) {
        int colon = unit.text().find(":", Internals.position(tree.getVariable()), unit.start(tree.getExpression()));
        implied(typeOf(path, tree.getExpression()), Implied.OF_LOOP.getFirst(), colon, ":")
                .ifPresent(iterator -> Implied.OF_LOOP.stream()
                        .skip(1)
                        .forEach(name -> implied(iterator.getReturnType(), name, colon, ":")));
    }

    void resources(TreePath path, TryTree tree) {
        for (Tree resource : tree.getResources()) {
            if (elementOf(new TreePath(path, resource)) instanceof VariableElement variable) {
                String name = variable.getSimpleName().isEmpty()
                        ? "_"
                        : variable.getSimpleName().toString();
                int offset = resource instanceof VariableTree
                        ? Internals.position(resource)
                        : unit.end(resource) - name.length();
                implied(variable.asType(), Implied.OF_RESOURCE, offset, name);
            }
        }
    }

    private Optional<ExecutableElement> implied(@Nullable TypeMirror receiver, String name, int offset, String token) {
        Optional<ExecutableElement> method = javac.members().withoutArguments(receiver, name);
        method.ifPresent(it -> draft.imply(symbolOf(it), offset, token, Role.CALL));
        return method;
    }
}
