package dev.sextant.syntax;

import dev.sextant.model.Kind;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Sextant's kinds for those of ctags. A lexicon renames the ones that mean something else in its language. */
final class TagKinds {
    /** @param declaration whether it only announces what is defined elsewhere */
    record Meaning(Kind kind, boolean declaration) {}

    private static final Map<String, Meaning> BY_NAME = new HashMap<>();

    static {
        for (Kind kind : Kind.values()) {
            add(kind, false, kind.label());
        }
        add(Kind.FUNCTION, false, "func procedure subroutine subprogram entry generator task paragraph trigger");
        add(Kind.FUNCTION, false, "command guard delegate inline subst");
        add(Kind.FUNCTION, true, "prototype subprogspec subspec entryspec subroutineDeclaration callback");
        add(Kind.METHOD, false, "singletonMethod getter setter rpc feature");
        add(Kind.METHOD, true, "methodSpec");
        add(Kind.CLASS, false, "object exception Exception entity");
        add(Kind.STRUCT, false, "type record message");
        add(Kind.INTERFACE, false, "trait protocol annotation service");
        add(Kind.TYPEDEF, false, "alias talias typealias subtype domain nettype");
        add(Kind.ENUMERATOR, false, "enumConstant literal constructor Constructor");
        add(Kind.MEMBER, false, "field property component RecordField accessor port");
        add(Kind.VARIABLE, false, "var val const constant globalVar custom signal net register data cursor");
        add(Kind.MACRO, false, "define");
        add(Kind.NAMESPACE, false, "module submodule package program");
        add(Kind.NAMESPACE, true, "packspec");
        add(Kind.ARGUMENT, false, "parameter formal receiver");
        add(Kind.LOCAL, false, "functionVar autovar");
        add(Kind.TABLE, false, "view");
    }

    private TagKinds() {}

    private static void add(Kind kind, boolean declaration, String names) {
        for (String name : names.split(" ", -1)) {
            BY_NAME.put(name, new Meaning(kind, declaration));
        }
    }

    /** Empty for what is no definition of a name, such as a heading or an import. */
    static Optional<Meaning> of(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }
}
