package dev.sextant.compiler.scip;

import static java.util.Map.entry;

import dev.sextant.compiler.scip.Document.Information;
import dev.sextant.compiler.scip.Document.Mark;
import dev.sextant.compiler.scip.Document.Range;
import dev.sextant.model.Kind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells a symbol's kind: by the indexer's word, else by how its signature starts, else by the form of its name. */
final class Kinds {
    private static final List<Map.Entry<String, Kind>> OPENINGS = List.of(
            entry("interface ", Kind.INTERFACE),
            entry("class ", Kind.CLASS),
            entry("struct ", Kind.STRUCT),
            entry("enum ", Kind.ENUM),
            entry("type ", Kind.TYPEDEF),
            entry("function ", Kind.FUNCTION),
            entry("def ", Kind.FUNCTION),
            entry("(method) ", Kind.METHOD),
            entry("get ", Kind.METHOD),
            entry("set ", Kind.METHOD),
            entry("(enum member) ", Kind.ENUMERATOR),
            entry("(property) ", Kind.MEMBER),
            entry("(parameter) ", Kind.ARGUMENT));

    private Kinds() {}

    static Optional<Kind> stated(@Nullable Information information) {
        if (information == null) {
            return Optional.empty();
        }
        String signature = information.documentation().signature();
        return Optional.ofNullable(numbered(information.kind()))
                .or(() -> OPENINGS.stream()
                        .filter(opening -> signature.startsWith(opening.getKey()))
                        .map(Map.Entry::getValue)
                        .findFirst());
    }

    /** Of a symbol that is defined at a mark. */
    static Kind defined(GlobalName name, Mark mark, @Nullable Information information) {
        Kind kind = stated(information).orElseGet(() -> byForm(name));
        Range body = mark.enclosing();
        // Where a variable is set to a function, scip-typescript gives the range of that function alone.
        boolean holdsFunction = (kind == Kind.VARIABLE || kind == Kind.MEMBER)
                && body != null
                && (body.line() > mark.range().line()
                        || (body.line() == mark.range().line()
                                && body.column() > mark.range().column()));
        if (holdsFunction || kind == Kind.FUNCTION) {
            return name.isMember() ? Kind.METHOD : Kind.FUNCTION;
        }
        return kind;
    }

    static Kind byForm(GlobalName name) {
        return switch (name.suffix()) {
            case NAMESPACE -> Kind.NAMESPACE;
            case TYPE -> Kind.CLASS;
            case TERM -> name.isMember() ? Kind.MEMBER : Kind.VARIABLE;
            case METHOD -> name.isMember() ? Kind.METHOD : Kind.FUNCTION;
            case TYPE_PARAMETER -> Kind.TYPEDEF;
            case PARAMETER -> Kind.ARGUMENT;
            case META -> Kind.MEMBER;
            case MACRO -> Kind.MACRO;
        };
    }

    static boolean isCallable(Kind kind) {
        return kind == Kind.FUNCTION || kind == Kind.METHOD;
    }

    static boolean isValue(Kind kind) {
        return kind == Kind.VARIABLE || kind == Kind.MEMBER || kind == Kind.ENUMERATOR || kind.isLocal();
    }

    /** The numbers of {@code SymbolInformation.Kind} that say more than a name's form does. */
    private static @Nullable Kind numbered(int kind) {
        return switch (kind) {
            case 7, 33, 75 -> Kind.CLASS; // Class, Object, SingletonClass
            case 28, 49 -> Kind.STRUCT; // Message, Struct
            case 59 -> Kind.UNION;
            case 11 -> Kind.ENUM;
            case 12 -> Kind.ENUMERATOR;
            case 21, 42, 53, 56 -> Kind.INTERFACE; // Interface, Protocol, Trait, TypeClass
            case 3, 55, 58 -> Kind.TYPEDEF; // AssociatedType, TypeAlias, TypeParameter
            case 17 -> Kind.FUNCTION;
            case 9, 18, 26, 45, 66, 67, 68, 69, 70, 71, 76, 80 -> Kind.METHOD; // Constructor, Getter, Setter, *Method*
            case 15, 41, 77, 79, 81 -> Kind.MEMBER; // Field, Property, and the static ones
            case 25 -> Kind.MACRO;
            case 29, 30, 35 -> Kind.NAMESPACE; // Module, Namespace, Package
            case 27, 37, 44, 52 -> Kind.ARGUMENT; // MethodReceiver, Parameter, SelfParameter, ThisParameter
            default -> null;
        };
    }
}
