package dev.sextant.compiler.javac;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Which types a type extends, and which methods it has and overrides. Missing types are passed over. */
final class Members {
    private final Elements elements;
    private final Types types;
    private final Map<TypeElement, Map<String, List<ExecutableElement>>> methods = new HashMap<>();
    private final Map<TypeElement, List<TypeElement>> bases = new HashMap<>();
    private final Map<TypeElement, Set<TypeElement>> lineages = new HashMap<>();
    private final Map<TypeElement, Optional<ExecutableElement>> functional = new HashMap<>();
    private final Map<String, TypeElement> ofJavaBase = new HashMap<>();

    Members(Elements elements, Types types) {
        this.elements = elements;
        this.types = types;
    }

    /** The methods or constructors that the type itself declares. */
    List<ExecutableElement> named(TypeElement type, String name) {
        return methodsOf(type).getOrDefault(name, List.of());
    }

    private Map<String, List<ExecutableElement>> methodsOf(TypeElement type) {
        return methods.computeIfAbsent(type, _ -> {
            Map<String, List<ExecutableElement>> byName = new LinkedHashMap<>();
            for (Element member : type.getEnclosedElements()) {
                if (member instanceof ExecutableElement method) {
                    byName.computeIfAbsent(method.getSimpleName().toString(), _ -> new ArrayList<>(1))
                            .add(method);
                }
            }
            return byName;
        });
    }

    /** Its superclass, then its interfaces. */
    List<TypeElement> bases(TypeElement type) {
        return bases.computeIfAbsent(
                type,
                _ -> Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
                        .flatMap(base -> Stream.ofNullable(classOf(base)))
                        .toList());
    }

    /** The class that a type erases to, if it is known. */
    @Nullable
    TypeElement classOf(@Nullable TypeMirror type) {
        return switch (type == null ? TypeKind.NONE : type.getKind()) {
            case DECLARED, TYPEVAR, INTERSECTION ->
                types.asElement(types.erasure(type)) instanceof TypeElement it
                                && it.asType().getKind() == TypeKind.DECLARED
                        ? it
                        : null;
            default -> null;
        };
    }

    /** The type and all above it: its superclasses first. */
    Set<TypeElement> lineage(TypeElement type) {
        Set<TypeElement> all = lineages.get(type);
        if (all == null) {
            all = new LinkedHashSet<>(List.of(type));
            lineages.put(type, all);
            for (TypeElement base : bases(type)) {
                all.addAll(List.copyOf(lineage(base)));
            }
        }
        return all;
    }

    /** Along each line of a type's ancestry, the nearest method that this one overrides. */
    Set<ExecutableElement> overridden(ExecutableElement method, TypeElement type) {
        Set<ExecutableElement> found = new LinkedHashSet<>();
        String name = method.getSimpleName().toString();
        Set<TypeElement> seen = new HashSet<>();
        for (Deque<TypeElement> open = new ArrayDeque<>(bases(type)); !open.isEmpty(); ) {
            TypeElement base = open.remove();
            boolean ends = !seen.add(base);
            for (ExecutableElement other : ends ? List.<ExecutableElement>of() : named(base, name)) {
                if (elements.overrides(method, other, type)) {
                    found.add(other);
                    ends = true;
                }
            }
            if (!ends) {
                open.addAll(bases(base));
            }
        }
        return found;
    }

    /** Visits each method of an interface that a class implements with one from a superclass that knew nothing of it. */
    void forEachInheritedImplementation(TypeElement type, BiConsumer<ExecutableElement, ExecutableElement> visitor) {
        TypeElement superclass = classOf(type.getSuperclass());
        if (superclass == null || bases(superclass).isEmpty()) {
            return;
        }
        for (TypeElement added : lineage(type)) {
            if (added.getKind().isInterface() && !lineage(superclass).contains(added)) {
                methodsOf(added)
                        .forEach((name, wanted) -> wanted.forEach(method -> lineage(type).stream()
                                .filter(it -> it.getKind().isClass())
                                .flatMap(it -> named(it, name).stream())
                                .filter(it -> elements.overrides(it, method, type))
                                .findFirst()
                                .filter(it -> !type.equals(it.getEnclosingElement()))
                                .ifPresent(it -> visitor.accept(it, method))));
            }
        }
    }

    /** The method that a call of this name, with no arguments, means. */
    Optional<ExecutableElement> withoutArguments(@Nullable TypeMirror receiver, String name) {
        TypeElement type = classOf(receiver);
        ExecutableElement best = null;
        for (TypeElement owner : type == null ? Set.<TypeElement>of() : lineage(type)) {
            for (ExecutableElement method : named(owner, name)) {
                if (method.getParameters().isEmpty()
                        && (best == null || lineage(owner).contains(best.getEnclosingElement()))) {
                    best = method;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    @Nullable
    TypeElement ofJavaBase(String name) {
        return ofJavaBase.computeIfAbsent(
                name, _ -> elements.getTypeElement(elements.getModuleElement("java.base"), name));
    }

    /** The first that the type itself declares whose parameters are of these kinds. */
    @Nullable
    ExecutableElement taking(@Nullable TypeElement type, String name, TypeKind... parameters) {
        for (ExecutableElement method : type == null ? List.<ExecutableElement>of() : named(type, name)) {
            if (method.getParameters().stream()
                    .map(it -> it.asType().getKind())
                    .toList()
                    .equals(List.of(parameters))) {
                return method;
            }
        }
        return null;
    }

    /** The method that a lambda of this type implements. */
    Optional<ExecutableElement> functionalMethod(@Nullable TypeMirror target) {
        TypeElement type = classOf(target);
        if (type == null || !type.getKind().isInterface()) {
            return Optional.empty();
        }
        return functional.computeIfAbsent(type, _ -> {
            List<ExecutableElement> all = lineage(type).stream()
                    .flatMap(it -> ElementFilter.methodsIn(it.getEnclosedElements()).stream())
                    .toList();
            TypeElement object = elements.getTypeElement(elements.getModuleOf(type), "java.lang.Object");
            return all.stream()
                    .filter(it -> it.getModifiers().contains(Modifier.ABSTRACT))
                    .filter(it -> all.stream().noneMatch(other -> elements.overrides(other, it, type)))
                    .filter(it -> named(object, it.getSimpleName().toString()).stream()
                            .noneMatch(other -> other.getModifiers().contains(Modifier.PUBLIC)
                                    && types.isSubsignature(
                                            (ExecutableType) it.asType(), (ExecutableType) other.asType())))
                    .findFirst();
        });
    }

    /** Whether a call with that many arguments could also mean another method, were their types not known. */
    boolean hasRival(ExecutableElement method, int arguments) {
        if (!(method.getEnclosingElement() instanceof TypeElement type)) {
            return false;
        }
        boolean constructor = method.getKind() == ElementKind.CONSTRUCTOR;
        return (constructor ? Set.of(type) : lineage(type))
                .stream()
                        .flatMap(it -> named(it, method.getSimpleName().toString()).stream())
                        .anyMatch(other -> !other.equals(method)
                                && (other.isVarArgs()
                                        ? other.getParameters().size() <= arguments + 1
                                        : other.getParameters().size() == arguments)
                                && !elements.overrides(method, other, type));
    }
}
