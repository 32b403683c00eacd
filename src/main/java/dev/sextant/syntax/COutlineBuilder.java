package dev.sextant.syntax;

import dev.sextant.model.Kind;
import java.util.HashSet;
import java.util.Set;

/** Collects what a parser finds, and knows the namespaces, types and blocks that are open at its cursor. */
final class COutlineBuilder {
    /** A namespace or a type: its container, and for a type, where its name is. Or else a function's body. */
    record Owner(int container, boolean fileLocal, int nameStart, int nameEnd, boolean isBody) {}

    private final CCursor cursor;
    private final Definitions definitions = new Definitions();
    private final Containers containers = new Containers();
    private final Set<String> namespaces = new HashSet<>();
    private final IntList localsInScope = new IntList();
    private final IntList initialisedMembers = new IntList();
    private Owner owner = new Owner(Containers.TOP, false, 0, 0, false);

    COutlineBuilder(CCursor cursor) {
        this.cursor = cursor;
    }

    Outline build(CPreprocessor code) {
        return new Outline(Definitions.merge(definitions, code.macros()), containers, code.spans());
    }

    int size() {
        return definitions.size();
    }

    /** Defines the name at a token in the open container, and returns its row. */
    int define(int token, int extentStart, Kind kind, int flags) {
        return define(token, token, extentStart, kind, flags, owner.container);
    }

    int define(int first, int last, int extentStart, Kind kind, int flags, int container) {
        int start = cursor.start(first);
        int end = cursor.end(last);
        if (!kind.isLocal()) {
            int linkage = owner.fileLocal ? Definitions.FILE_LOCAL : 0;
            int row = definitions.add(start, end, extentStart, kind, flags | linkage, container);
            boolean endsWithBlock = owner.isBody && kind != Kind.MEMBER && (flags & Definitions.DECLARATION) == 0;
            return endsWithBlock ? keepInScope(row) : row;
        }
        return keepInScope(definitions.add(start, end, extentStart, kind, flags, Containers.TOP));
    }

    private int keepInScope(int row) {
        if (row != Definitions.NONE) {
            definitions.setFlags(row, Definitions.BLOCK_SCOPED);
            localsInScope.add(row);
        }
        return row;
    }

    /** Lets the enumerators from a row on be seen in the block that holds their enum, if one does. */
    void spreadEnumerators(int firstRow) {
        for (int row = firstRow; owner.isBody && row < definitions.size(); row++) {
            if (definitions.has(row, Definitions.UNSCOPED) && !definitions.has(row, Definitions.BLOCK_SCOPED)) {
                keepInScope(row);
            }
        }
    }

    /** Ends a definition's extent with the last token that was passed. */
    void finish(int row) {
        definitions.extendTo(row, cursor.passedOffset());
    }

    /** Opens a scope for arguments and locals, and returns what {@link #closeScope} needs. */
    int openScope() {
        return localsInScope.size();
    }

    void closeScope(int scope) {
        while (localsInScope.size() > scope) {
            definitions.setReach(localsInScope.removeLast(), cursor.passedOffset());
        }
    }

    int container() {
        return owner.container;
    }

    /** The container that a qualifier written at the cursor means. */
    int qualified(String qualifier) {
        String open = containers.name(owner.container);
        boolean repeatsOpen = qualifier.startsWith(open)
                && (qualifier.length() == open.length() || qualifier.startsWith("::", open.length()));
        return containers.within(repeatsOpen ? Containers.TOP : owner.container, qualifier);
    }

    /** Enters the type named at a token, and returns what {@link #leave} needs. */
    Owner enterType(int parent, int name) {
        return enter(new Owner(
                containers.within(parent, cursor.spelling(name)),
                owner.fileLocal,
                cursor.start(name),
                cursor.end(name),
                false));
    }

    /** Enters a namespace, which is anonymous if its name is empty. */
    Owner enterNamespace(String name) {
        noteNamespace(name);
        return enter(
                new Owner(containers.within(owner.container, name), owner.fileLocal || name.isEmpty(), 0, 0, false));
    }

    /** Enters a function's body, whose local types belong to the function's container. */
    Owner enterBody(int container) {
        return enter(new Owner(container, owner.fileLocal, 0, 0, true));
    }

    private Owner enter(Owner inner) {
        Owner outer = owner;
        owner = inner;
        return outer;
    }

    Owner owner() {
        return owner;
    }

    void leave(Owner outer) {
        owner = outer;
    }

    boolean namesEnclosingClass(int token) {
        return owner.nameEnd > 0 && cursor.repeats(token, owner.nameStart, owner.nameEnd);
    }

    void noteNamespace(String name) {
        if (namespaces.size() < Short.MAX_VALUE) {
            namespaces.add(name);
        }
    }

    /** Whether this file has shown that the container is a namespace. Otherwise it is likely a class. */
    boolean isNamespace(int container) {
        return container == Containers.TOP || namespaces.contains(Containers.simpleName(containers.name(container)));
    }

    /** Puts the members of an anonymous type, which start at a row, under the typedef's name at a token. */
    void nameAnonymousType(int firstRow, int name) {
        int named = containers.within(owner.container, cursor.spelling(name));
        for (int row = firstRow; row < definitions.size(); row++) {
            Kind kind = definitions.kind(row);
            if (definitions.container(row) == owner.container && (kind == Kind.MEMBER || kind == Kind.ENUMERATOR)) {
                definitions.setContainer(row, named);
                definitions.setFlags(row, kind == Kind.ENUMERATOR ? Definitions.UNSCOPED : 0);
            }
        }
    }

    void noteInitialisedMember(int token) {
        if (initialisedMembers.size() < Definitions.LIMIT) {
            initialisedMembers.add(cursor.start(token));
        }
    }

    /** The offsets of the names that constructors initialise. */
    IntList initialisedMembers() {
        return initialisedMembers;
    }
}
