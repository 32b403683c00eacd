package dev.sextant.compiler.clang;

import dev.sextant.compiler.clang.SourceFile.Mention;
import dev.sextant.compiler.clang.SourceFiles.Place;
import dev.sextant.model.FactSet.Trait;
import dev.sextant.model.Kind;
import dev.sextant.model.Occurrence.Form;
import dev.sextant.model.Occurrence.Role;
import dev.sextant.model.Symbol;
import dev.sextant.model.Symbol.Linkage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Makes the fact sets that follow from one file's code.
 *
 * <p>What differs from unit to unit is kept out of the file's main set, so that it is the same in most units and stored
 * once. The names in a macro's body, known only where it is expanded, are a set for each macro; and those that only an
 * instantiation resolves are another.
 */
final class FileFacts {
    private static final Set<String> ENTRY_POINTS = Set.of("main", "wmain", "WinMain", "wWinMain", "DllMain", "_start");

    private static final Pattern RUN_UNASKED = Pattern.compile("(\\(\\(|gnu::|,)\\s*_*(constructor|destructor)_*\\b");

    private record Function(
            Symbol symbol, int end, @Nullable Function outer) {}

    /** @param macro the offset of a macro's name, or -1 for text that is in none */
    private record Part(SourceFile file, int macro) {}

    /** What a function's body adds to one part, or to the main set of its own file. */
    record Share(Path location, int macro, boolean main, Draft.Contents contents) {}

    private final SourceFiles files;
    private final SourceFile file;
    private final Draft main;
    private final Map<Part, Draft> others = new LinkedHashMap<>();
    private final NavigableMap<Integer, Function> functions = new TreeMap<>();

    private FileFacts(SourceFiles files, SourceFile file) {
        this.files = files;
        this.file = file;
        this.main = new Draft(file);
    }

    /** The file's main set, and those of the macros that it expands. */
    static List<Draft> written(TranslationUnit unit, SourceFiles files, Entities entities, SourceFile file) {
        FileFacts facts = new FileFacts(files, file);
        facts.addMentions();
        TreeWalk walk = new TreeWalk(unit, files, entities, file, facts, file.mentions);
        file.declarations.forEach(declaration -> walk.walk(declaration.subtree()));
        for (SourceFile.Restored restored : file.bodies.values()) {
            for (Share share : restored.body().facts()) {
                (share.main ? facts.main : facts.part(files.at(share.location), share.macro)).addAll(share.contents);
            }
        }
        List<Draft> drafts = new ArrayList<>(List.of(facts.main));
        drafts.addAll(facts.others.values());
        return drafts;
    }

    /** What one body adds to the sets that are {@link #written}, besides its macros. */
    static List<Share> ofBody(
            TranslationUnit unit,
            SourceFiles files,
            Entities entities,
            SourceFile file,
            Symbol function,
            List<Mention> mentions,
            List<Cursor> tree) {
        FileFacts facts = new FileFacts(files, file);
        facts.functions.put(0, new Function(function, Integer.MAX_VALUE, null));
        mentions.stream()
                .filter(mention -> mention.symbol().kind() != Kind.MACRO)
                .forEach(facts::add);
        new TreeWalk(unit, files, entities, file, facts, mentions).walk(tree);
        List<Share> shares = new ArrayList<>(List.of(new Share(file.location, -1, true, facts.main.contents())));
        facts.others.forEach(
                (part, draft) -> shares.add(new Share(part.file.location, part.macro, false, draft.contents())));
        return shares;
    }

    /** What the unit's instantiations add to the file. */
    static Optional<Draft> instantiated(SourceFile file) {
        if (file.instantiated.isEmpty()) {
            return Optional.empty();
        }
        Map<Integer, Set<Long>> known = new HashMap<>();
        file.mentions.forEach(mention -> known.computeIfAbsent(mention.offset(), _ -> new HashSet<>())
                .add(mention.symbol().id()));
        Draft draft = new Draft(file);
        boolean any = false;
        for (Mention mention : file.instantiated) {
            if (mention.form() != Form.REFERENCE) {
                draft.describe(mention.symbol(), "", "", traits(mention), mention.related());
                any = true;
            } else if (isNews(file.text, mention, known.getOrDefault(mention.offset(), Set.of()))) {
                draft.refer(mention.offset(), mention.symbol(), mention.role(), mention.scope());
                any = true;
            }
        }
        return any ? Optional.of(draft) : Optional.empty();
    }

    /** A template's parameter is not a use of each type that it stands for. */
    private static boolean isNews(SourceText text, Mention mention, Set<Long> known) {
        return !known.contains(mention.symbol().id())
                && (mention.cursor().isExpression()
                        || text.hasWord(mention.offset(), mention.symbol().name()));
    }

    /** The set for a place outside any macro's body. It is in another file if a declaration includes that file. */
    Draft draftAt(Place place) {
        return place.file().equals(file) ? main : part(place.file(), -1);
    }

    /** The set for a place in a macro's body. */
    Draft draftInMacro(Place place) {
        Integer macro = place.file().macros.floorKey(place.offset());
        return part(place.file(), macro == null ? -1 : macro);
    }

    @Nullable
    Symbol functionAt(Place place) {
        Function function = place.file().equals(file) ? functionAround(place.offset()) : null;
        return function == null ? null : function.symbol;
    }

    private @Nullable Function functionAround(int offset) {
        Map.Entry<Integer, Function> before = functions.floorEntry(offset);
        Function function = before == null ? null : before.getValue();
        while (function != null && function.end <= offset) {
            function = function.outer;
        }
        return function;
    }

    private Draft part(SourceFile other, int macro) {
        return others.computeIfAbsent(new Part(other, macro), _ -> new Draft(other));
    }

    private void addMentions() {
        // Declarations come before the preprocessor's record, so the functions are known when a macro needs its scope.
        file.mentions.forEach(this::add);
        file.inclusions.forEach(inclusion -> main.include(inclusion.offset(), inclusion.target()));
        main.compiled(file.compiled());
        file.nested.forEach((macro, inner) -> inner.forEach(
                (offset, used) -> part(macro.file(), macro.offset()).refer(offset, used.symbol(), Role.NONE, null)));
    }

    private void add(Mention mention) {
        boolean macro = mention.symbol().kind() == Kind.MACRO;
        if (mention.form() == Form.REFERENCE) {
            Symbol scope = macro ? functionAt(new Place(file, mention.offset())) : mention.scope();
            main.refer(mention.offset(), mention.symbol(), mention.role(), scope);
        } else if (macro) {
            define(new Macro(file, mention.offset(), mention.symbol()));
        } else {
            declare(mention);
        }
    }

    private void define(Macro macro) {
        SourceText text = file.text;
        int start = text.afterSpace(text.startOfLine(text.line(macro.offset())));
        int end = macro.end();
        int comment = macro.offset();
        while (comment < end && !text.startsWith(comment, "/*") && !text.startsWith(comment, "//")) {
            comment = text.endOfToken(comment);
        }
        main.declare(macro.offset(), end, macro.symbol(), Form.DEFINITION, null);
        int headEnd = text.line(start) == text.line(end) ? end : text.startOfLine(text.line(start) + 1);
        main.describe(
                macro.symbol(),
                Excerpts.signature(text, start, macro.offset(), headEnd, false),
                Excerpts.doc(text, start, comment),
                Set.of(),
                List.of());
    }

    private void declare(Mention mention) {
        Symbol symbol = mention.symbol();
        int offset = mention.offset();
        Location.Range extent = mention.cursor().extent();
        int start = Math.min(offset, offsetOf(extent.start(), offset));
        int end = Math.max(file.text.endOfWord(offset), offsetOf(extent.end(), offset));
        main.declare(offset, end, symbol, mention.form(), mention.scope());
        boolean callable = symbol.kind() == Kind.FUNCTION || symbol.kind() == Kind.METHOD;
        if (callable && mention.form() == Form.DEFINITION) {
            functions.put(start, new Function(symbol, end, functionAround(start)));
        }
        boolean forward = mention.form() == Form.DECLARATION
                && !callable
                && symbol.kind() != Kind.VARIABLE
                && symbol.kind() != Kind.MEMBER;
        if (symbol.linkage() != Linkage.LOCAL && symbol.kind() != Kind.NAMESPACE && !forward) {
            main.describe(
                    symbol,
                    Excerpts.signature(file.text, start, offset, end, callable),
                    Excerpts.doc(file.text, start, end),
                    callable
                                    && RUN_UNASKED
                                            .matcher(file.text.slice(start, offset))
                                            .find()
                            ? Set.of(Trait.ENTRY_POINT)
                            : traits(mention),
                    mention.related());
        }
    }

    private int offsetOf(Location location, int otherwise) {
        Place place = files.place(location);
        return place != null && place.file().equals(file) ? place.offset() : otherwise;
    }

    private static Set<Trait> traits(Mention mention) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        Symbol symbol = mention.symbol();
        Cursor cursor = mention.cursor();
        if (symbol.kind() == Kind.FUNCTION && symbol.qualifier().isEmpty() && ENTRY_POINTS.contains(symbol.name())) {
            traits.add(Trait.ENTRY_POINT);
        } else if (symbol.kind() == Kind.METHOD) {
            if (cursor.isVirtual()) {
                traits.add(Trait.VIRTUAL);
            }
            if (cursor.isPure()) {
                traits.add(Trait.PURE);
            }
            if (cursor.templatedKind() == CursorKind.CONSTRUCTOR) {
                traits.add(Trait.CONSTRUCTOR);
            } else if (cursor.kind() == CursorKind.DESTRUCTOR) {
                traits.add(Trait.DESTRUCTOR);
            }
        }
        return traits;
    }
}
