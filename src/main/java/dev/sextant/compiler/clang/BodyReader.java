package dev.sextant.compiler.clang;

import dev.sextant.compiler.clang.Body.Need;
import dev.sextant.compiler.clang.Meanings.Name;
import dev.sextant.compiler.clang.Meanings.Site;
import dev.sextant.compiler.clang.Meanings.Space;
import dev.sextant.compiler.clang.SourceFile.Mention;
import dev.sextant.model.Kind;
import dev.sextant.model.Occurrence.Form;
import dev.sextant.model.Symbol;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Makes a {@link Body} of a function that a unit has parsed without error, unless leaving it out could change anything else. */
final class BodyReader {
    private static final Set<String> TAGS = Set.of("struct", "union", "enum");
    private static final Set<String> ARITHMETIC = Set.of("+", "-", "++", "--", "+=", "-=");
    private static final List<String> BUILT_IN = List.of("__builtin_", "__sync_", "__atomic_");

    private final TranslationUnit unit;
    private final SourceFiles files;
    private final Entities entities;
    private final Meanings meanings;
    private final Site site;
    private final Set<Name> names = new HashSet<>();

    BodyReader(TranslationUnit unit, SourceFiles files, Entities entities, Meanings meanings, Site site) {
        this.unit = unit;
        this.files = files;
        this.entities = entities;
        this.meanings = meanings;
        this.site = site;
    }

    /** @param interned gives one instance of equal needs, since most bodies have the same */
    Optional<Body> read(int serial, UnaryOperator<Need> interned) {
        Location name = site.cursor().location();
        List<Cursor> parts = site.cursor().children();
        Symbol function = entities.of(site.cursor()).symbol();
        if (function == null || parts.isEmpty() || parts.getLast().kind() != CursorKind.COMPOUND_STMT) {
            return Optional.empty();
        }
        Location.Range braces = parts.getLast().extent();
        int open = TranslationUnit.position(braces.start()).offset();
        int close = TranslationUnit.position(braces.end()).offset() - 1;
        int base = name.token() - site.offset();
        SourceText text = site.file().text;
        if (braces.start().token() != base + open
                || braces.end().token() != base + close + 1
                || text.at(open) != '{'
                || text.at(close) != '}') {
            return Optional.empty();
        }
        List<String> written = unit.tokens(new Location.Range(name, braces.end())).stream()
                .map(TranslationUnit.Token::text)
                .toList();
        if (written.contains("#") || written.contains("%:") || written.contains("??=")) {
            return Optional.empty();
        }
        int head = unit.tokens(new Location.Range(name, braces.start())).size();
        head -= written.get(head - 1).equals("{") ? 1 : 0;
        Expansion expansion = new Expansion(macro -> meanings.macro(site, macro));
        List<String> tokens = new ArrayList<>(expansion.of(written.subList(0, head)));
        int countsInHead = expansion.counts();
        tokens.addAll(expansion.of(written.subList(head, written.size())));
        if (!expansion.isCertain() || !needTokens(expansion, tokens)) {
            return Optional.empty();
        }

        List<Cursor> tree = parts.getLast().subtree();
        List<Mention> mentions = site.file().mentionsBetween(open, close);
        if (!needTree(tree, !Collections.disjoint(ARITHMETIC, tokens))) {
            return Optional.empty();
        }
        List<FileFacts.Share> facts = FileFacts.ofBody(unit, files, entities, site.file(), function, mentions, tree);
        if (!facts.stream()
                        .flatMap(share -> share.contents().symbols().stream())
                        .allMatch(this::needSymbol)
                || mentions.stream()
                        .anyMatch(mention -> mention.form() != Form.REFERENCE
                                && mention.symbol().kind() == Kind.VARIABLE)) {
            return Optional.empty();
        }
        return Optional.of(new Body(
                serial,
                open,
                close,
                expansion.counts() - countsInHead,
                names.stream()
                        .map(needed -> interned.apply(new Need(needed, meanings.of(site, needed))))
                        .toList(),
                mentions.stream()
                        .filter(mention -> mention.symbol().kind() == Kind.MACRO
                                && TranslationUnit.position(mention.cursor().location())
                                                .offset()
                                        == mention.offset())
                        .map(mention -> new Body.Expanded(mention.offset(), mention.symbol()))
                        .toList(),
                facts));
    }

    /** This and the next two note the names that the body needs, and return false if it must always be parsed. */
    private boolean needTokens(Expansion expansion, List<String> tokens) {
        for (Expansion.Lookup lookup : expansion.lookups()) {
            String name = lookup.name();
            if (name.contains(Expansion.COUNT) || name.contains(Expansion.LINE)) {
                String stem = Meanings.stemOf(name).orElse(name);
                if (stem.contains(Expansion.COUNT) || stem.contains(Expansion.LINE) || need(Space.STEM, stem)) {
                    return false;
                }
            } else {
                names.add(new Name(lookup.called() ? Space.MACRO : Space.MACRO_WITHOUT_PARAMETERS, name));
            }
        }
        String before = "";
        for (String token : tokens) {
            if (!Expansion.isName(token)) {
                if (token.contains(Expansion.COUNT)) {
                    return false;
                }
            } else if (TAGS.contains(before) && !token.startsWith("__attribute")) {
                if (!need(Space.TAG, token)) {
                    return false;
                }
            } else if (!before.equals(".") && !before.equals("->")) {
                names.add(new Name(Space.ORDINARY, token));
            }
            before = token;
        }
        return true;
    }

    private boolean needTree(List<Cursor> tree, boolean arithmetic) {
        Set<Type> types = new HashSet<>();
        for (Cursor cursor : tree) {
            switch (cursor.kind()) {
                case CursorKind.FUNCTION -> {
                    // Later declarations would be checked against it, unless it has a number of its own.
                    if (!isNumbered(cursor.spelling())) {
                        return false;
                    }
                }
                case CursorKind.PARAMETER -> {
                    // Those of function types are numbered through the whole file.
                    if (entities.of(cursor).symbol() != null) {
                        return false;
                    }
                }
                case CursorKind.SIZE_OF -> cursor.children().forEach(operand -> types.add(operand.type()));
                case CursorKind.UNARY_OPERATOR, CursorKind.BINARY_OPERATOR, CursorKind.COMPOUND_ASSIGNMENT -> {
                    if (arithmetic) {
                        cursor.children()
                                .forEach(operand -> types.add(operand.type().pointee()));
                    }
                }
                default -> {}
            }
            if (cursor.isExpression() || cursor.kind() == CursorKind.VARIABLE || cursor.kind() == CursorKind.FIELD) {
                types.add(cursor.type());
            }
        }
        for (Type type : types) {
            Type element = type.element();
            if (element.isRecord()) {
                Name layout =
                        new Name(Space.LAYOUT, element.declaration().type().spelling());
                // What is right for an incomplete type is right for a complete one.
                if (meanings.of(site, layout) != Meanings.NONE) {
                    names.add(layout);
                }
            }
        }
        return true;
    }

    private boolean needSymbol(Symbol symbol) {
        if (symbol.kind() == Kind.MEMBER) {
            names.add(new Name(Space.FIELD, Long.toHexString(symbol.id())));
        } else if (symbol.kind() == Kind.FUNCTION && !need(Space.ORDINARY, symbol.name())) {
            return BUILT_IN.stream().anyMatch(symbol.name()::startsWith); // else the call declares it
        }
        return !isNumbered(symbol.name());
    }

    private boolean isNumbered(String name) {
        return Meanings.stemOf(name)
                .filter(stem -> names.contains(new Name(Space.STEM, stem)))
                .isPresent();
    }

    /** Returns whether the name means anything. */
    private boolean need(Space space, String text) {
        Name name = new Name(space, text);
        names.add(name);
        return meanings.of(site, name) != Meanings.NONE;
    }
}
