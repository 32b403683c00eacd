package dev.sextant.compiler.javac;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** The classes that box the primitive types, and their methods for it. */
final class Boxes {
    private final Members members;
    private final Map<TypeKind, TypeElement> byPrimitive = new EnumMap<>(TypeKind.class);
    private final Map<Element, TypeKind> byClass = new HashMap<>();

    Boxes(Types types, Members members) {
        this.members = members;
        for (TypeKind kind : TypeKind.values()) {
            if (kind.isPrimitive()) {
                TypeElement box = types.boxedClass(types.getPrimitiveType(kind));
                byPrimitive.put(kind, box);
                byClass.put(box, kind);
            }
        }
    }

    /** Null unless it is a box, or is bounded by one. */
    @Nullable
    TypeKind unboxed(TypeMirror type) {
        return byClass.get(type instanceof DeclaredType it ? it.asElement() : members.classOf(type));
    }

    @Nullable
    ExecutableElement boxing(TypeKind primitive) {
        return members.taking(byPrimitive.get(primitive), "valueOf", primitive);
    }

    @Nullable
    ExecutableElement unboxing(TypeKind primitive) {
        return members.taking(byPrimitive.get(primitive), primitive.name().toLowerCase(Locale.ROOT) + "Value");
    }
}
