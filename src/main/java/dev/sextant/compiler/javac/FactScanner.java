package dev.sextant.compiler.javac;

import com.sun.source.tree.AssertTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.PackageTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import dev.sextant.model.FactSet;
import dev.sextant.model.Occurrence.Role;
import dev.sextant.model.Symbol;
import java.util.HashMap;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Walks an attributed file. It notes the definitions itself, and hands each use to {@link Uses}. */
final class FactScanner extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private final Attribution javac;
    private final ParsedUnit unit;
    private final Draft draft;
    private final Descriptions descriptions;
    private final Uses uses;
    private final Checks checks;
    private final Conversions conversions;
    private final Map<String, Symbol> labels = new HashMap<>();

    private FactScanner(Attribution javac, ParsedUnit unit) {
        this.javac = javac;
        this.unit = unit;
        this.draft = new Draft(unit.text());
        this.descriptions = new Descriptions(javac, unit, draft);
        this.uses = new Uses(javac, unit, draft);
        this.checks = new Checks(javac, unit, draft);
        this.conversions = new Conversions(javac, unit, draft);
    }

    static FactSet factsOf(Attribution javac, ParsedUnit unit) {
        FactScanner scanner = new FactScanner(javac, unit);
        scanner.scan(unit.tree(), null);
        return scanner.draft.finish();
    }

    private @Nullable Element element() {
        return javac.trees().getElement(getCurrentPath());
    }

    @Override
    public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree instanceof ExpressionTree) {
            conversions.expression(new TreePath(getCurrentPath(), tree));
        }
        return super.scan(tree, null);
    }

    @Override
    public @Nullable Void visitPackage(PackageTree tree, @Nullable Void unused) {
        uses.packageLine(getCurrentPath(), tree);
        return scan(tree.getAnnotations(), null);
    }

    @Override
    public @Nullable Void visitImport(ImportTree tree, @Nullable Void unused) {
        uses.importLine(getCurrentPath(), tree);
        return tree.isModule() ? null : super.visitImport(tree, null);
    }

    @Override
    public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
        Element element = element();
        Symbol symbol = javac.symbols().of(element);
        if (element instanceof TypeElement type && symbol != null) {
            boolean anonymous = tree.getSimpleName().isEmpty();
            Tree creation = getCurrentPath().getParentPath().getLeaf();
            int name = anonymous ? openingBrace((NewClassTree) creation, tree) : unit.nameOf(tree);
            if (draft.define(symbol, name, anonymous ? "{" : symbol.name(), unit.end(tree))) {
                descriptions.type(getCurrentPath(), tree, type, symbol);
            }
            if (anonymous) { // its bases are those of the expression around it
                return scan(tree.getMembers(), null);
            }
        }
        return super.visitClass(tree, null);
    }

    private int openingBrace(NewClassTree creation, ClassTree body) {
        int from = Math.max(Internals.position(creation.getIdentifier()), unit.end(creation.getIdentifier()));
        return unit.text().find("{", from, unit.end(body));
    }

    @Override
    public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
        if (!unit.isWritten(tree)) {
            uses.defaultConstructor(getCurrentPath(), tree);
            return null;
        }
        Element element = element();
        Symbol symbol = javac.symbols().of(element);
        draft.within(symbol, () -> {
            int name = Internals.position(tree);
            if (symbol != null
                    && element instanceof ExecutableElement method
                    && draft.define(symbol, name, symbol.name(), unit.end(tree))) {
                descriptions.method(getCurrentPath(), tree, method, symbol);
                if (javac.elements().isCompactConstructor(method)) { // its parameters are copies of the components
                    scan(tree.getModifiers(), null);
                    scan(tree.getBody(), null);
                    return;
                }
            }
            super.visitMethod(tree, null);
        });
        return null;
    }

    @Override
    public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
        Element variable = element();
        Symbol symbol = javac.symbols().of(variable);
        if (variable != null
                && symbol != null
                && draft.define(symbol, Internals.position(tree), symbol.name(), unit.end(tree))) {
            descriptions.variable(getCurrentPath(), tree, variable, symbol);
        }
        scan(tree.getModifiers(), null);
        if (tree.getType() != null && unit.isWritten(tree.getType())) {
            scan(tree.getType(), null);
        }
        return scan(tree.getInitializer(), null);
    }

    @Override
    public @Nullable Void visitTypeParameter(TypeParameterTree tree, @Nullable Void unused) {
        Symbol symbol = javac.symbols().of(element());
        if (symbol != null) {
            int name = unit.text().find(symbol.name(), unit.start(tree), unit.end(tree));
            draft.define(symbol, name, symbol.name(), name);
        }
        return super.visitTypeParameter(tree, null);
    }

    @Override
    public @Nullable Void visitLabeledStatement(LabeledStatementTree tree, @Nullable Void unused) {
        TreePath around = getCurrentPath();
        while (!(around.getLeaf() instanceof MethodTree || around.getLeaf() instanceof ClassTree)) {
            around = around.getParentPath();
        }
        String name = tree.getLabel().toString();
        Symbol label = javac.symbols().label(javac.trees().getElement(around), name);
        draft.define(label, unit.start(tree), name, unit.start(tree));
        Symbol hidden = labels.put(name, label);
        super.visitLabeledStatement(tree, null);
        labels.compute(name, (_, _) -> hidden);
        return null;
    }

    @Override
    public @Nullable Void visitBreak(BreakTree tree, @Nullable Void unused) {
        return jump(tree, tree.getLabel());
    }

    @Override
    public @Nullable Void visitContinue(ContinueTree tree, @Nullable Void unused) {
        return jump(tree, tree.getLabel());
    }

    private @Nullable Void jump(Tree statement, @Nullable Name label) {
        if (label != null) {
            int name = unit.text().find(label.toString(), unit.start(statement), unit.end(statement));
            draft.refer(labels.get(label.toString()), name, Role.NONE);
        }
        return null;
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
        uses.name(getCurrentPath(), tree.getName());
        return null;
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
        super.visitMemberSelect(tree, null);
        uses.name(getCurrentPath(), tree.getIdentifier());
        return null;
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
        super.visitMemberReference(tree, null);
        uses.methodReference(getCurrentPath(), tree);
        checks.methodReference(getCurrentPath(), tree);
        return null;
    }

    @Override
    public @Nullable Void visitNewClass(NewClassTree tree, @Nullable Void unused) {
        uses.creation(getCurrentPath(), tree);
        checks.creation(tree);
        return super.visitNewClass(tree, null);
    }

    @Override
    public @Nullable Void visitLambdaExpression(LambdaExpressionTree tree, @Nullable Void unused) {
        uses.lambda(getCurrentPath(), tree);
        return super.visitLambdaExpression(tree, null);
    }

    @Override
    public @Nullable Void visitEnhancedForLoop(EnhancedForLoopTree tree, @Nullable Void unused) {
        super.visitEnhancedForLoop(tree, null);
        uses.loop(getCurrentPath(), tree);
        return null;
    }

    @Override
    public @Nullable Void visitTry(TryTree tree, @Nullable Void unused) {
        super.visitTry(tree, null);
        uses.resources(getCurrentPath(), tree);
        checks.resources(tree);
        return null;
    }

    @Override
    public @Nullable Void visitSwitch(SwitchTree tree, @Nullable Void unused) {
        conversions.selector(getCurrentPath(), tree.getExpression(), tree.getCases());
        checks.selector(tree.getExpression(), tree.getCases());
        return super.visitSwitch(tree, null);
    }

    @Override
    public @Nullable Void visitSwitchExpression(SwitchExpressionTree tree, @Nullable Void unused) {
        conversions.selector(getCurrentPath(), tree.getExpression(), tree.getCases());
        checks.selector(tree.getExpression(), tree.getCases());
        return super.visitSwitchExpression(tree, null);
    }

    @Override
    public @Nullable Void visitAssert(AssertTree tree, @Nullable Void unused) {
        checks.assertion(getCurrentPath());
        return super.visitAssert(tree, null);
    }
}
