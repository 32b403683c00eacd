package dev.sextant.compiler.clang;

import dev.sextant.compiler.clang.Entities.Entity;
import dev.sextant.compiler.clang.SourceFile.Mention;
import dev.sextant.compiler.clang.SourceFiles.Place;
import dev.sextant.compiler.clang.TranslationUnit.Child;
import dev.sextant.compiler.clang.TranslationUnit.Declared;
import dev.sextant.compiler.clang.TranslationUnit.Event;
import dev.sextant.compiler.clang.TranslationUnit.Referred;
import dev.sextant.model.Kind;
import dev.sextant.model.Occurrence.Form;
import dev.sextant.model.Occurrence.Role;
import dev.sextant.model.Symbol;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sorts all that libclang reports of one unit into its files. */
final class Mentions {
    private static final int READ = 1 << 3;
    private static final int WRITE = 1 << 4;
    private static final int CALL = 1 << 5;
    private static final int ADDRESS = 1 << 7;
    private static final List<String> TAGS = List.of("struct", "union", "enum", "class");
    private static final int LONGEST_SUBSCRIPTS = 200;
    private static final Pattern ASSIGNMENT = Pattern.compile("([-+*/%&|^]|<<|>>)?=(?!=)|\\+\\+|--");
    private static final Pattern SPECIALISATION = Pattern.compile("template\\s*<\\s*>");

    private final SourceFiles files;
    private final Entities entities;
    private final Preprocessing preprocessing;
    private final Set<Long> instances = new HashSet<>();

    private Mentions(SourceFiles files, Entities entities) {
        this.files = files;
        this.entities = entities;
        this.preprocessing = new Preprocessing(files, entities);
    }

    /** Takes in the indexer's events. {@link #addChildren} must follow. */
    static Mentions gather(TranslationUnit unit, SourceFiles files, Entities entities) {
        Mentions mentions = new Mentions(files, entities);
        // Written declarations go first, so that those which share a key are numbered in the order of the text.
        List<Event> later = new ArrayList<>();
        for (Event event : unit.events()) {
            if (event instanceof Declared declared
                    && !entities.of(declared.cursor().parent()).instantiated()) {
                mentions.add(event);
            } else {
                later.add(event);
            }
        }
        later.forEach(mentions::add);
        return mentions;
    }

    private void add(Event event) {
        Place place = files.place(event.position());
        if (place != null) {
            switch (event) {
                case Declared declared -> declare(declared, place);
                case Referred referred -> refer(referred, place);
            }
        }
    }

    /** Takes in the unit's children and, each in its turn, the macros of the bodies that were blanked. */
    void addChildren(TranslationUnit unit) {
        record Blanked(SourceFile file, SourceFile.Restored restored) {}
        Deque<Blanked> blanked = files.all().stream()
                .flatMap(file -> file.bodies.values().stream().map(restored -> new Blanked(file, restored)))
                .sorted(Comparator.comparingInt(body -> body.restored.child()))
                .collect(Collectors.toCollection(ArrayDeque::new));
        List<Child> children = unit.children();
        for (int i = 0; i < children.size(); i++) {
            while (!blanked.isEmpty() && blanked.getFirst().restored.child() == i) {
                Blanked next = blanked.pop();
                for (Body.Expanded expanded : next.restored.body().expansions()) {
                    preprocessing.restore(
                            expanded.macro(),
                            new Place(next.file, expanded.offset()),
                            children.get(i).cursor());
                }
            }
            addChild(children.get(i));
        }
    }

    private void addChild(Child child) {
        Place place = files.place(child.position());
        Cursor cursor = child.cursor();
        if (place != null && !place.file().isBlanked(place.offset())) {
            switch (cursor.kind()) {
                case CursorKind.MACRO_DEFINITION -> preprocessing.define(cursor, place);
                case CursorKind.MACRO_EXPANSION -> preprocessing.expand(cursor, place);
                case CursorKind.INCLUSION -> preprocessing.include(cursor, place);
                case CursorKind.NAMESPACE, CursorKind.LINKAGE_SPEC ->
                    TranslationUnit.childrenOf(cursor).forEach(this::addChild);
                default -> place.file().declarations.add(cursor);
            }
        }
    }

    private void declare(Declared event, Place place) {
        Cursor cursor = event.cursor();
        Entity entity = entities.of(cursor);
        Symbol symbol = entity.symbol();
        if (symbol == null) {
            return;
        }
        SourceFile file = place.file();
        int offset = place.offset();
        Form form = event.definition() ? Form.DEFINITION : Form.DECLARATION;
        if (isTag(symbol)) {
            if (TAGS.stream().anyMatch(keyword -> file.text.hasWord(offset, keyword))) {
                return; // only its typedef has a name
            }
            // "struct node *next" declares the tag only where no earlier header has.
            int next = file.text.at(file.text.afterSpace(file.text.endOfWord(offset)));
            if (!entity.instantiated() && form == Form.DECLARATION && ";:<".indexOf(next) < 0) {
                file.mentions.add(
                        new Mention(offset, symbol, Form.REFERENCE, Role.NONE, entity.function(), cursor, List.of()));
                return;
            }
        }
        if (!entity.instantiated() || specialisesMember(cursor, symbol)) {
            boolean prototype = form == Form.DECLARATION && symbol.equals(entity.function());
            Symbol scope = prototype ? null : entity.function();
            file.mentions.add(
                    new Mention(offset, symbol, form, Role.NONE, scope, cursor, related(cursor, symbol, form)));
        }
    }

    /** As {@code template <> void Box<char>::open() {}} does. It counts as one more definition of the template's member. */
    private boolean specialisesMember(Cursor cursor, Symbol symbol) {
        Place start = isTag(symbol) ? null : files.place(cursor.extent().start());
        return start != null
                && SPECIALISATION
                        .matcher(start.file().text.slice(start.offset(), start.offset() + 40))
                        .lookingAt();
    }

    /**
     * What a method overrides in a dependent base shows only in an instantiation. libclang reports none, so it is known
     * by the first name that it uses.
     */
    private void relateInstance(Cursor method, Symbol symbol) {
        if (method.kind() != CursorKind.METHOD || !instances.add(method.declaration())) {
            return;
        }
        List<Symbol> overridden = related(method, symbol, Form.DEFINITION);
        Place place = overridden.isEmpty() ? null : files.place(method.location());
        if (place != null) {
            place.file()
                    .instantiated
                    .add(new Mention(place.offset(), symbol, Form.DEFINITION, Role.NONE, null, method, overridden));
        }
    }

    private static boolean isTag(Symbol symbol) {
        return switch (symbol.kind()) {
            case CLASS, STRUCT, UNION, ENUM -> true;
            default -> false;
        };
    }

    private List<Symbol> related(Cursor cursor, Symbol symbol, Form form) {
        Stream<Cursor> related;
        if (symbol.kind() == Kind.METHOD) {
            related = cursor.overridden().stream();
        } else if (form == Form.DEFINITION && (symbol.kind() == Kind.CLASS || symbol.kind() == Kind.STRUCT)) {
            related = cursor.children().stream()
                    .filter(child -> child.kind() == CursorKind.BASE_SPECIFIER)
                    .map(base -> base.type().declaration());
        } else {
            return List.of();
        }
        return related.map(other -> entities.of(other).symbol())
                .filter(Objects::nonNull)
                .filter(other -> other.id() != symbol.id() && other.linkage() != Symbol.Linkage.LOCAL)
                .toList();
    }

    private void refer(Referred event, Place place) {
        Symbol symbol = entities.of(event.target()).symbol();
        if (symbol != null
                && symbol.kind() == Kind.LOCAL
                && !event.cursor().isExpression()
                && place.equals(files.place(event.target().location()))) {
            declare(
                    new Declared(event.position(), event.target(), true),
                    place); // a lambda's capture with an initialiser
        } else if (symbol != null) {
            Entity parent = entities.of(event.parent());
            if (parent.instantiated() && parent.symbol() != null && event.parent() != null) {
                relateInstance(event.parent(), parent.symbol());
            }
            Role role = roleOf(event, symbol, place);
            (parent.instantiated() ? place.file().instantiated : place.file().mentions)
                    .add(new Mention(
                            place.offset(),
                            symbol,
                            Form.REFERENCE,
                            role,
                            parent.function(),
                            event.cursor(),
                            List.of()));
        }
    }

    private Role roleOf(Referred event, Symbol symbol, Place place) {
        int roles = event.roles();
        if ((roles & CALL) != 0) {
            return Role.CALL;
        } else if ((roles & WRITE) != 0) {
            return Role.WRITE;
        } else if ((roles & ADDRESS) != 0) {
            return Role.ADDRESS;
        } else if ((roles & READ) != 0) {
            return isCalledThroughStar(event.cursor(), place) ? Role.CALL : Role.READ;
        } else if (event.cursor().isExpression()
                && isElementWritten(place)
                && event.cursor().type().isArray()) {
            return Role.WRITE;
        }
        int expression = event.cursor().kind();
        return switch (symbol.kind()) {
            case FUNCTION, METHOD -> expression == CursorKind.DECL_REF_EXPR ? Role.ADDRESS : Role.NONE;
            case ENUMERATOR -> Role.READ;
            case MEMBER -> expression == CursorKind.UNEXPOSED_EXPR && isDesignator(place) ? Role.WRITE : Role.NONE;
            default -> Role.NONE;
        };
    }

    private static boolean isDesignator(Place place) {
        SourceText text = place.file().text;
        return text.at(text.afterSpace(text.endOfWord(place.offset()))) == '=';
    }

    /** As in {@code (*ops->read)(file)}. */
    private boolean isCalledThroughStar(Cursor pointer, Place place) {
        SourceText text = place.file().text;
        int close = text.afterSpace(text.endOfWord(place.offset()));
        if (text.at(close) != ')'
                || text.at(text.afterSpace(close + 1)) != '('
                || !pointer.type().holdsFunctions()) {
            return false;
        }
        Place start = files.place(pointer.extent().start());
        return start != null
                && start.file().equals(place.file())
                && text.slice(Math.max(0, start.offset() - 3), start.offset())
                        .strip()
                        .endsWith("*");
    }

    /** As in {@code rows[i][0] += 2}. */
    private static boolean isElementWritten(Place place) {
        SourceText text = place.file().text;
        int first = text.afterSpace(text.endOfWord(place.offset()));
        int at = first;
        for (int depth = 0;
                (depth > 0 || text.at(at) == '[') && at - first < LONGEST_SUBSCRIPTS;
                at = text.afterSpace(at + 1)) {
            depth += text.at(at) == '[' ? 1 : text.at(at) == ']' ? -1 : 0;
        }
        return at > first && ASSIGNMENT.matcher(text.slice(at, at + 3)).lookingAt();
    }
}
