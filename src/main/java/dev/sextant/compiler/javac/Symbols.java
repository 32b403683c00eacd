package dev.sextant.compiler.javac;

import static java.util.Objects.requireNonNull;

import dev.sextant.model.Kind;
import dev.sextant.model.Symbol;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/**
 * Names javac's elements. An id is made of names alone, so a class file and its source give the same one. Only a type
 * that several files declare has its path in its id.
 *
 * <p>A record's component, field, accessor and compact parameter are one symbol.
 */
final class Symbols {
    private static final String ANONYMOUS = "(anonymous)";

    /** A symbol, and the text that its id was made from. */
    private record Named(Symbol symbol, String key) {}

    private final Elements elements;
    private final Types types;
    private final Members members;
    private final Layout layout;
    private final Map<Element, Optional<Named>> known = new HashMap<>();
    private final Map<Element, Optional<Named>> knownInFile = new HashMap<>();
    private final Map<String, Integer> repeats = new HashMap<>();
    private String path = "";

    Symbols(Elements elements, Types types, Members members, Layout layout) {
        this.elements = elements;
        this.types = types;
        this.members = members;
        this.layout = layout;
    }

    /** What is local to the last file is forgotten. */
    void startFile(String next) {
        path = next;
        knownInFile.clear();
        repeats.clear();
    }

    /** Null for what javac could not resolve, and for {@code this}, {@code super} and {@code class}. */
    @Nullable
    Symbol of(@Nullable Element element) {
        Named named = element == null ? null : named(element);
        return named == null ? null : named.symbol();
    }

    private @Nullable Named named(Element element) {
        Optional<Named> found = known.get(element);
        found = found != null ? found : knownInFile.get(element);
        if (found == null) {
            found = Optional.ofNullable(name(element));
            boolean shared = found.isPresent() && found.get().symbol().linkage() == Symbol.Linkage.EXTERNAL;
            (shared ? known : knownInFile).put(element, found);
        }
        return found.orElse(null);
    }

    private @Nullable Named name(Element element) {
        String name = element.getSimpleName().toString();
        return switch (element) {
            case PackageElement it -> it.isUnnamed() ? null : namespace(it);
            case TypeElement it -> it.asType().getKind() == TypeKind.DECLARED ? type(it, name) : null;
            case ExecutableElement it -> executable(it, name);
            case TypeParameterElement _ -> local(element, name, Kind.TYPEDEF, Symbol.Linkage.LOCAL);
            default ->
                name.equals("this") || name.equals("super") || name.equals("class") || name.isEmpty()
                        ? null
                        : variable(element, name);
        };
    }

    private static Named namespace(PackageElement element) {
        String dotted = element.getQualifiedName().toString();
        String qualifier = dotted.substring(0, Math.max(0, dotted.lastIndexOf('.')));
        return make(
                "java package " + dotted,
                element.getSimpleName().toString(),
                qualifier.replace(".", "::"),
                Kind.NAMESPACE,
                Symbol.Linkage.EXTERNAL);
    }

    private @Nullable Named type(TypeElement type, String name) {
        Kind kind = switch (type.getKind()) {
            case ENUM -> name.isEmpty() ? Kind.CLASS : Kind.ENUM;
            case INTERFACE, ANNOTATION_TYPE -> Kind.INTERFACE;
            default -> Kind.CLASS;
        };
        if (requireNonNull(type.getEnclosingElement()).getKind()
                == ElementKind.OTHER) { // the owner of an array's length and clone()
            return make("java []", name, "", kind, Symbol.Linkage.EXTERNAL);
        }
        if (type.getNestingKind() == NestingKind.MEMBER) {
            return member(type, name, "$" + name, kind);
        }
        if (type.getNestingKind() != NestingKind.TOP_LEVEL) {
            return local(type, name.isEmpty() ? ANONYMOUS : name, kind, Symbol.Linkage.FILE);
        }
        PackageElement home = elements.getPackageOf(type);
        String dotted = type.getQualifiedName().toString();
        JavaFileObject file = layout.isDeclaredTwice(dotted) ? elements.getFileObjectOf(type) : null;
        String place = file != null && file.getKind() == JavaFileObject.Kind.SOURCE ? file.getName() + " " : "";
        String qualifier = home.getQualifiedName().toString().replace(".", "::");
        return make("java " + place + dotted, name, qualifier, kind, Symbol.Linkage.EXTERNAL);
    }

    private @Nullable Named executable(ExecutableElement method, String name) {
        if (!(method.getEnclosingElement() instanceof TypeElement owner) || name.isEmpty()) {
            return null;
        }
        if (method.getParameters().isEmpty() && isComponent(owner, name)) {
            return field(method, name, Kind.MEMBER);
        }
        // Simple names, so that a module that lacks a parameter's jar gives the id that one with the jar does.
        String brief = parameters(method, Element::getSimpleName);
        boolean ambiguous = members.named(owner, name).stream()
                .anyMatch(other -> !other.equals(method)
                        && other.getParameters().size()
                                == method.getParameters().size()
                        && parameters(other, Element::getSimpleName).equals(brief)
                        && !parameters(other, Element::toString).equals(parameters(method, Element::toString)));
        String key = "#" + name + "(" + (ambiguous ? parameters(method, Element::toString) : brief) + ")";
        boolean constructor = method.getKind() == ElementKind.CONSTRUCTOR;
        return member(method, constructor ? owner.getSimpleName().toString() : name, key, Kind.METHOD);
    }

    private static boolean isComponent(TypeElement type, String name) {
        return type.getKind() == ElementKind.RECORD
                && type.getRecordComponents().stream()
                        .anyMatch(it -> it.getSimpleName().contentEquals(name));
    }

    private String parameters(ExecutableElement method, Function<Element, CharSequence> naming) {
        StringBuilder list = new StringBuilder();
        for (VariableElement parameter : method.getParameters()) {
            TypeMirror type = types.erasure(parameter.asType());
            while (type.getKind() == TypeKind.ARRAY) {
                list.append('[');
                type = ((ArrayType) type).getComponentType();
            }
            list.append(
                    type instanceof DeclaredType it
                            ? naming.apply(it.asElement())
                            : type.getKind().name());
            list.append(',');
        }
        return list.toString();
    }

    private @Nullable Named variable(Element variable, String name) {
        return switch (variable.getKind()) {
            case FIELD, RECORD_COMPONENT -> field(variable, name, Kind.MEMBER);
            case ENUM_CONSTANT -> field(variable, name, Kind.ENUMERATOR);
            case PARAMETER ->
                variable.getEnclosingElement() instanceof ExecutableElement owner
                                && elements.isCompactConstructor(owner)
                                && owner.getParameters().contains(variable)
                        ? field(owner, name, Kind.MEMBER)
                        : local(variable, name, Kind.ARGUMENT, Symbol.Linkage.LOCAL);
            case LOCAL_VARIABLE, EXCEPTION_PARAMETER, RESOURCE_VARIABLE, BINDING_VARIABLE ->
                local(variable, name, Kind.LOCAL, Symbol.Linkage.LOCAL);
            default -> null;
        };
    }

    private @Nullable Named field(Element sibling, String name, Kind kind) {
        return member(sibling, name, "#" + name, kind);
    }

    private @Nullable Named member(Element element, String name, String key, Kind kind) {
        Named owner = element.getEnclosingElement() instanceof TypeElement type ? named(type) : null;
        return owner == null
                ? null
                : make(
                        owner.key() + key,
                        name,
                        owner.symbol().qualifiedName(),
                        kind,
                        owner.symbol().linkage());
    }

    /** A new label in a method, or in another part of a class. */
    Symbol label(@Nullable Element container, String name) {
        return numbered(container, name, Kind.LABEL, Symbol.Linkage.LOCAL).symbol();
    }

    private Named local(Element element, String name, Kind kind, Symbol.Linkage linkage) {
        return numbered(element.getEnclosingElement(), name, kind, linkage);
    }

    /** Numbered among those of its name in its container, in the order in which the file is read. */
    private Named numbered(@Nullable Element container, String name, Kind kind, Symbol.Linkage linkage) {
        Named around = null;
        for (Element it = container; it != null && around == null; it = it.getEnclosingElement()) {
            around = isInitialiser(it) ? null : named(it);
        }
        String key = path + " " + (around == null ? "" : around.key()) + " " + name;
        return make(
                key + " " + repeats.merge(key, 1, Integer::sum),
                name,
                around == null ? "" : around.symbol().qualifiedName(),
                kind,
                linkage);
    }

    /** javac makes up a method to own the lambdas and blocks of a class. */
    private static boolean isInitialiser(Element element) {
        return element.getKind() == ElementKind.STATIC_INIT || element.getKind() == ElementKind.INSTANCE_INIT;
    }

    private static Named make(String key, String name, String qualifier, Kind kind, Symbol.Linkage linkage) {
        return new Named(new Symbol(Symbol.idOf(key), name, qualifier, kind, linkage), key);
    }
}
