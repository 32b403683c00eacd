package dev.sextant.compiler.clang;

import dev.sextant.compiler.clang.Entities.Entity;
import dev.sextant.compiler.clang.MacroHistory.Definition;
import dev.sextant.compiler.clang.MacroHistory.Moment;
import dev.sextant.compiler.clang.TranslationUnit.Declared;
import dev.sextant.compiler.clang.TranslationUnit.Event;
import dev.sextant.compiler.clang.TranslationUnit.Position;
import dev.sextant.compiler.clang.TranslationUnit.Referred;
import dev.sextant.model.Symbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What each name means at each function of one C unit, as a number that can be compared with another unit's. */
final class Meanings {
    static final long NONE = 0;
    private static final long UNKNOWN = 1;

    enum Space {
        MACRO,
        MACRO_WITHOUT_PARAMETERS,
        /** Functions, variables, typedefs and enumerators. */
        ORDINARY,
        TAG,
        /** By the key of the entity. */
        FIELD,
        /** The size and fields of a record, by the spelling of its type. */
        LAYOUT,
        /** Whether any name is this and a number. */
        STEM
    }

    record Name(Space space, String text) {}

    /** A function's definition in a file that gets facts; the event is its index. */
    record Site(SourceFile file, int offset, Cursor cursor, int event, Moment moment) {}

    private static final class Declaration {
        final int event;
        final Cursor cursor;

        @Nullable
        Declaration earlier;

        long own;
        long meaning;

        Declaration(int event, Cursor cursor) {
            this.event = event;
            this.cursor = cursor;
        }
    }

    private final Entities entities;
    private final Map<Name, Declaration> latest = HashMap.newHashMap(1 << 15);
    private final Set<String> stems = new HashSet<>();
    private final MacroHistory macros;
    private final List<Site> sites = new ArrayList<>();

    Meanings(TranslationUnit unit, List<String> flags, SourceFiles files, Entities entities) {
        this.entities = entities;
        List<Event> events = unit.events();
        Map<Long, NavigableMap<Integer, Integer>> functions = new HashMap<>();
        List<Integer> definitions = new ArrayList<>();
        for (int i = 0; i < events.size(); i++) {
            switch (events.get(i)) {
                case Declared(Position position, Cursor cursor, boolean definition) -> {
                    declare(i, cursor, definition);
                    if (definition && cursor.kind() == CursorKind.FUNCTION) {
                        functions
                                .computeIfAbsent(position.file(), _ -> new TreeMap<>())
                                .put(position.offset(), cursor.location().token());
                        definitions.add(i);
                    }
                }
                case Referred referred -> {
                    if (referred.target().kind() == CursorKind.STRUCT
                            || referred.target().kind() == CursorKind.UNION) {
                        declare(i, referred.target(), false); // as "struct node *next" may
                    }
                }
            }
        }
        this.macros = new MacroHistory(unit, flags, files, functions);
        for (int i : definitions) {
            if (events.get(i) instanceof Declared(Position position, Cursor cursor, boolean _)) {
                SourceFile file = files.file(position.file());
                int token = cursor.location().token(); // negative in a macro's expansion
                if (file != null && token > 0 && file.timesRead(position.offset()) == 1) {
                    macros.momentOf(token)
                            .ifPresent(moment -> sites.add(new Site(file, position.offset(), cursor, i, moment)));
                }
            }
        }
    }

    /** Those that are read once, at a moment that is known. */
    List<Site> sites() {
        return sites;
    }

    @Nullable
    Definition macro(Site site, String name) {
        return macros.at(site.moment, name);
    }

    long of(Site site, Name name) {
        return switch (name.space) {
            case MACRO, MACRO_WITHOUT_PARAMETERS -> {
                Definition macro = macro(site, name.text);
                if (macro != null && !macro.isKnown()) {
                    yield UNKNOWN;
                }
                yield macro == null || (name.space != Space.MACRO && macro.takesArguments()) ? NONE : macro.identity();
            }
            case STEM -> stems.contains(name.text) || macros.hasStem(name.text) ? UNKNOWN : NONE;
            case ORDINARY, TAG, FIELD, LAYOUT -> {
                Declaration declaration = latest.get(name);
                while (declaration != null && declaration.event > site.event) {
                    declaration = declaration.earlier;
                }
                yield meaning(name.space, declaration);
            }
        };
    }

    /** The name less the number that it ends with. */
    static Optional<String> stemOf(String name) {
        int end = name.length();
        while (end > 0 && (name.charAt(end - 1) < ' ' || Character.isDigit(name.charAt(end - 1)))) {
            end--;
        }
        return end < name.length() ? Optional.of(name.substring(0, end)) : Optional.empty();
    }

    private void declare(int event, Cursor cursor, boolean definition) {
        int kind = cursor.kind();
        Entity entity = entities.of(cursor);
        Symbol symbol = entity.symbol();
        boolean external = kind == CursorKind.FUNCTION || kind == CursorKind.VARIABLE;
        if (external ? cursor.lexicalParent().isDeclaration() : entity.function() != null) {
            return; // it is in a function
        }
        if (definition && (kind == CursorKind.STRUCT || kind == CursorKind.UNION)) {
            put(new Name(Space.LAYOUT, cursor.type().spelling()), event, cursor);
        }
        if (symbol == null || kind == CursorKind.PARAMETER) {
            return;
        } else if (kind == CursorKind.FIELD) {
            put(new Name(Space.FIELD, entity.key()), event, cursor);
            return;
        }
        Name name = new Name(
                kind >= CursorKind.STRUCT && kind <= CursorKind.ENUM ? Space.TAG : Space.ORDINARY, symbol.name());
        if (name.space != Space.TAG || definition || !latest.containsKey(name)) {
            put(name, event, cursor);
            stemOf(name.text).ifPresent(stems::add);
        }
    }

    private void put(Name name, int event, Cursor cursor) {
        Declaration declaration = new Declaration(event, cursor);
        declaration.earlier = latest.put(name, declaration);
    }

    /** It sums up the distinct declarations so far: a repeated one changes nothing. */
    private long meaning(Space space, @Nullable Declaration declaration) {
        if (declaration == null) {
            return NONE;
        } else if (declaration.meaning == NONE) {
            long before = meaning(space, declaration.earlier);
            declaration.own = describe(space, declaration.cursor);
            Declaration same = declaration.earlier;
            while (same != null && same.own != declaration.own) {
                same = same.earlier;
            }
            declaration.meaning = same == null ? before + declaration.own : before;
        }
        return declaration.meaning;
    }

    private long describe(Space space, Cursor cursor) {
        Symbol symbol = entities.of(cursor).symbol();
        long hash = symbol == null ? UNKNOWN : SourceFile.mix(symbol.id(), symbol.hashCode());
        if (space == Space.LAYOUT) {
            hash = SourceFile.mix(hash, cursor.type().size());
            for (Cursor field : Cursor.fieldsOf(cursor.type())) {
                String name = field.spelling(); // that of an anonymous member holds a path
                hash = mix(
                        mix(hash, name.contains(" ") ? "" : name), field.type().spelling());
            }
        } else if (cursor.kind() == CursorKind.ENUMERATOR) {
            hash = SourceFile.mix(hash, cursor.enumeratorValue());
        } else if (space != Space.TAG) {
            hash = mix(hash, cursor.type().spelling());
        }
        return hash;
    }

    private static long mix(long hash, String text) {
        long mixed = hash;
        for (int i = 0; i < text.length(); i++) {
            mixed = SourceFile.mix(mixed, text.charAt(i));
        }
        return SourceFile.mix(mixed, text.length());
    }
}
