package dev.sextant.compiler.javac;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import dev.sextant.compiler.javac.Outline.Declaration;
import dev.sextant.compiler.javac.Outline.Sort;
import dev.sextant.model.Sha256;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import org.jspecify.annotations.Nullable;

/** Makes the {@link Outline} of a file that is parsed, and no more. */
final class Outliner {
    private static final Set<String> OF_OBJECT = Set.of("equals", "hashCode", "toString");

    private final ParsedUnit unit;
    private final String packageName;
    private final List<Declaration> declarations = new ArrayList<>();
    private final Map<Integer, String> importsByName = new HashMap<>();
    private final StringBuilder wildcards = new StringBuilder();

    private Outliner(ParsedUnit unit) {
        this.unit = unit;
        this.packageName = dotted(unit.tree().getPackageName());
    }

    static Outline outline(ParsedUnit unit) {
        return new Outliner(unit).outline();
    }

    private Outline outline() {
        for (ImportTree line : unit.tree().getImports()) {
            String imported = dotted(line.getQualifiedIdentifier()) + ";";
            if (line.getQualifiedIdentifier() instanceof MemberSelectTree name
                    && !name.getIdentifier().contentEquals("*")
                    && !line.isModule()) {
                importsByName.merge(hash(name.getIdentifier()), imported, String::concat);
            } else {
                wildcards.append(imported);
            }
        }
        List<String> types = new ArrayList<>();
        for (Tree declaration : unit.tree().getTypeDecls()) {
            if (declaration instanceof ClassTree type) {
                types.add(type.getSimpleName().toString());
                type(type, packageName, 0);
            }
        }
        Spellings all = new Spellings();
        all.scan(unit.tree(), null);
        // A local class can gain or lose an inherited method, like any other.
        declarations.add(new Declaration(0, 0, Sort.TYPE, 0, all.superclasses));
        return Outline.of(packageName, types, all.names, declarations);
    }

    private void type(ClassTree type, String container, int owner) {
        int name = hash(type.getSimpleName());
        String qualified = container + "." + type.getSimpleName();
        Spellings header = new Spellings();
        header.scan(type.getModifiers(), null);
        header.scan(type.getTypeParameters(), null);
        header.scan(type.getExtendsClause(), null);
        header.scan(type.getImplementsClause(), null);
        boolean functional = type.getKind() == Tree.Kind.INTERFACE
                && type.getMembers().stream().filter(Outliner::isAbstract).count() == 1;
        for (Tree member : type.getMembers()) {
            switch (member) {
                case ClassTree inner -> type(inner, qualified, name);
                case MethodTree method -> method(method, qualified, name, functional && isAbstract(method));
                case VariableTree field -> {
                    field(field, qualified, name);
                    if (type.getKind() == Tree.Kind.RECORD) { // a pattern reaches a component without its name
                        header.scan(field.getType(), null);
                    }
                }
                default -> {}
            }
        }
        add(name, owner, Sort.TYPE, qualified + text(type, unit.endOfHeader(type)), header);
    }

    private static boolean isAbstract(Tree memberOfInterface) {
        return memberOfInterface instanceof MethodTree method
                && method.getBody() == null
                && !OF_OBJECT.contains(method.getName().toString());
    }

    private void method(MethodTree method, String container, int owner, boolean functional) {
        Spellings header = new Spellings();
        header.scan(method.getTypeParameters(), null);
        header.scan(method.getReturnType(), null);
        header.scan(method.getThrows(), null);
        method.getParameters().forEach(parameter -> header.scan(parameter.getType(), null));
        add(
                method.getReturnType() == null ? owner : hash(method.getName()),
                owner,
                functional ? Sort.FUNCTIONAL_METHOD : Sort.MEMBER,
                container + text(method, unit.endOfHeader(method)),
                header);
    }

    private void field(VariableTree field, String container, int owner) {
        Spellings header = new Spellings();
        header.scan(field.getType(), null);
        Set<Modifier> modifiers = field.getModifiers().getFlags();
        String type = field.getType() == null ? "" : text(field.getType(), unit.end(field.getType()));
        add(hash(field.getName()), owner, Sort.MEMBER, container + modifiers + type, header);
    }

    private String text(Tree from, int to) {
        return " " + unit.text().oneLine(unit.start(from), to);
    }

    private void add(int name, int owner, Sort sort, String text, Spellings header) {
        StringBuilder meaning = new StringBuilder(text).append(wildcards);
        header.names.forEach(mention -> meaning.append(importsByName.getOrDefault(mention, "")));
        declarations.add(
                new Declaration(name, owner, sort, Sha256.of(meaning.toString()).first(), header.names));
    }

    static String dotted(@Nullable Tree name) {
        return switch (name) {
            case MemberSelectTree select -> dotted(select.getExpression()) + "." + select.getIdentifier();
            case IdentifierTree identifier -> identifier.getName().toString();
            case null, default -> "";
        };
    }

    private static int hash(Name name) {
        return name.toString().hashCode();
    }

    /** The names in some trees, and those that their statements call without spelling them. */
    private static final class Spellings extends TreeScanner<@Nullable Void, @Nullable Void> {
        final Set<Integer> names = new HashSet<>();
        final Set<Integer> superclasses = new HashSet<>();

        @Override
        public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
            switch (tree) {
                case IdentifierTree it -> names.add(hash(it.getName()));
                case MemberSelectTree it -> names.add(hash(it.getIdentifier()));
                case MemberReferenceTree it -> names.add(hash(it.getName()));
                case MethodTree it -> names.add(hash(it.getName()));
                case ClassTree it -> {
                    names.add(hash(it.getSimpleName()));
                    Spellings superclass = new Spellings();
                    superclass.scan(it.getExtendsClause(), null);
                    superclasses.addAll(superclass.names);
                }
                case EnhancedForLoopTree _ -> Implied.OF_LOOP.forEach(name -> names.add(name.hashCode()));
                case TryTree it when !it.getResources().isEmpty() -> names.add(Implied.OF_RESOURCE.hashCode());
                case null, default -> {}
            }
            return super.scan(tree, null);
        }
    }
}
