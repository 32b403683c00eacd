package dev.sextant.compiler.scip;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.compiler.scip.Descriptor.Suffix;
import dev.sextant.compiler.scip.Document.Information;
import dev.sextant.compiler.scip.Document.Mark;
import dev.sextant.compiler.scip.Document.Range;
import dev.sextant.compiler.scip.Fit.Link;
import dev.sextant.model.FactSet;
import dev.sextant.model.FactSet.Description;
import dev.sextant.model.FactSet.Trait;
import dev.sextant.model.Kind;
import dev.sextant.model.Occurrence;
import dev.sextant.model.Occurrence.Form;
import dev.sextant.model.Occurrence.Role;
import dev.sextant.model.Symbol;
import dev.sextant.model.Symbol.Linkage;
import dev.sextant.source.Text;
import dev.sextant.syntax.Language;
import dev.sextant.syntax.Outline;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes a fact set of a document that fits its file. What the indexer left out comes from the text and its outline. */
final class DocumentFacts {
    /** A whole definition, in offsets of bytes. */
    private record Extent(String symbol, int start, int end) {}

    private final String path;
    private final Code code;
    private final Names names;
    private final Fit fit;
    private final Outline outline;
    private final Map<Integer, Integer> outlineRows = new HashMap<>();
    private final Map<String, Symbol> symbols = new HashMap<>();
    private final Map<String, Integer> namesakes = new HashMap<>();
    private final Set<Long> described = new HashSet<>();

    /** Symbols that the facts mention though no link may: bases, and the classes of constructors. */
    private final List<Symbol> unmarked = new ArrayList<>();

    private final List<Occurrence> occurrences = new ArrayList<>();
    private final List<Description> descriptions = new ArrayList<>();

    /** Empty if the document was made from another text. */
    static Optional<FactSet> of(
            Document document, SymbolTable table, String path, byte[] content, Charset charset, Language language) {
        byte[] bytes = Text.decode(content, charset).bytes();
        boolean marked = new String(content, 0, Math.min(content.length, 3), UTF_8).startsWith("\uFEFF");
        boolean hasText = !document.text().isEmpty();
        if (hasText
                && !Arrays.equals(
                        Text.decode(document.text().getBytes(UTF_8), UTF_8).bytes(), bytes)) {
            return Optional.empty();
        }
        Code code = new Code(bytes);
        Names names = new Names(document, table);
        return Grid.candidates(bytes, marked, document.encoding()).stream()
                .map(rules -> new Fit(document, names, code, new Grid(bytes, rules), hasText))
                .filter(Fit::holds)
                .max(Comparator.comparingInt(Fit::score))
                .map(fit -> new DocumentFacts(path, code, names, fit, language.outline(bytes)).facts());
    }

    private DocumentFacts(String path, Code code, Names names, Fit fit, Outline outline) {
        this.path = path;
        this.code = code;
        this.names = names;
        this.fit = fit;
        this.outline = outline;
        for (int row = 0; row < outline.size(); row++) {
            outlineRows.put(outline.start(row), row);
        }
    }

    private FactSet facts() {
        Map<Link, String> scopes = scopes();
        // Definitions come first, and a function before what it holds, so a local's function is known by its turn.
        fit.links().forEach(link -> symbols.put(link.mark().symbol(), symbolOf(link, scopes.get(link))));
        for (Link link : fit.links()) {
            Symbol scope = symbols.get(scopes.getOrDefault(link, ""));
            add(link, symbolOf(link, null), scope == null ? Symbol.NONE : scope.id());
        }
        List<Symbol> all = new ArrayList<>(symbols.values());
        all.addAll(unmarked);
        FactSet.Lines lines = new FactSet.Lines(1, code.line(code.bytes().length));
        return new FactSet(all, descriptions, occurrences, List.of(), List.of(), List.of(lines));
    }

    /** The innermost named function around each link that has one. */
    private Map<Link, String> scopes() {
        Deque<Extent> ahead = new ArrayDeque<>(fit.links().stream()
                .filter(link -> link.mark().introduces() && Kinds.isCallable(kindOf(link)))
                .flatMap(link -> extentOf(link).stream())
                .sorted(Comparator.comparingInt(Extent::start).thenComparingInt(extent -> -extent.end()))
                .toList());
        Deque<Extent> open = new ArrayDeque<>();
        Map<Link, String> scopes = new HashMap<>();
        for (Link link : fit.links().stream()
                .sorted(Comparator.comparingInt(Link::start))
                .toList()) {
            while (!ahead.isEmpty() && ahead.getFirst().start() <= link.start()) {
                open.push(ahead.removeFirst());
            }
            while (!open.isEmpty() && open.getFirst().end() <= link.start()) {
                open.pop();
            }
            if (!open.isEmpty() && link.start() < link.end()) {
                scopes.put(link, open.getFirst().symbol());
            }
        }
        return scopes;
    }

    private Optional<Extent> extentOf(Link definition) {
        Mark mark = definition.mark();
        Range range = mark.enclosing();
        if (range != null) {
            int start = fit.grid().offset(range.line(), range.column());
            int end = fit.grid().offset(range.endLine(), range.endColumn());
            if (start != Grid.NOWHERE && end >= definition.end()) {
                return Optional.of(new Extent(mark.symbol(), Math.min(start, definition.start()), end));
            }
        }
        return outlineRow(definition)
                .map(row -> new Extent(mark.symbol(), outline.extentStart(row), outline.extentEnd(row)));
    }

    private Optional<Integer> outlineRow(Link link) {
        return Optional.ofNullable(outlineRows.get(link.start())).filter(row -> outline.end(row) == link.end());
    }

    private Kind kindOf(Link link) {
        String symbol = link.mark().symbol();
        return names.global(symbol)
                .map(this::kindOf)
                .orElseGet(() -> Kinds.stated(names.information(symbol))
                        .or(() -> outlineRow(link).map(outline::kind))
                        .filter(kind -> kind != Kind.VARIABLE)
                        .orElse(Kind.LOCAL));
    }

    private Kind kindOf(GlobalName name) {
        return names.kindInIndex(name).orElseGet(() -> Kinds.byForm(name));
    }

    private Symbol symbolOf(Link link, @Nullable String scope) {
        String symbol = link.mark().symbol();
        Symbol known = symbols.get(symbol);
        if (known != null) {
            return known;
        }
        String spelling = GlobalName.unquoted(code.slice(link.start(), link.end()));
        GlobalName name = names.global(symbol).orElse(null);
        if (name != null) {
            boolean spelt = !spelling.isEmpty() && (name.isKey(spelling) || spelling.equals(names.displayName(symbol)));
            return symbolOf(name, spelt ? spelling : name.name());
        }
        // The indexer's numbers shift with every local that is added above, and an id must outlast that.
        Symbol function = scope == null ? null : symbols.get(scope);
        String qualifier = function == null ? "" : function.qualifiedName();
        String key = "scip local " + path + "\0" + qualifier + "\0" + spelling;
        long id = Symbol.idOf(key + "\0" + namesakes.merge(key, 1, Integer::sum));
        return new Symbol(id, spelling, qualifier, kindOf(link), Linkage.LOCAL);
    }

    private Symbol symbolOf(GlobalName name, String spelling) {
        Kind kind = kindOf(name);
        boolean local = name.suffix() == Suffix.TYPE_PARAMETER
                || (kind == Kind.ARGUMENT && names.kindInIndex(name).isEmpty());
        boolean declaredByConstructor = name.suffix() == Suffix.PARAMETER
                && kind == Kind.MEMBER
                && name.path().size() > 1;
        GlobalName known = declaredByConstructor ? name.asProperty() : name;
        return new Symbol(known.id(), spelling, known.qualifier(), kind, local ? Linkage.LOCAL : Linkage.EXTERNAL);
    }

    private void add(Link link, Symbol symbol, long scope) {
        Mark mark = link.mark();
        int line = code.line(link.start());
        int column = code.column(link.start());
        int length = link.end() - link.start();
        Optional<GlobalName> name = names.global(mark.symbol());
        if (mark.introduces()) {
            int endLine = extentOf(link)
                    .map(extent -> Math.max(line, code.line(Math.max(0, extent.end() - 1))))
                    .orElse(line);
            Form form = mark.isForward() ? Form.DECLARATION : Form.DEFINITION;
            occurrences.add(
                    new Occurrence(line, column, length, symbol.id(), form, Role.NONE, length == 0, scope, endLine));
            describe(symbol, mark.symbol(), traitsOf(link, symbol));
            return;
        }
        occurrences.add(new Occurrence(
                line, column, length, symbol.id(), Form.REFERENCE, roleOf(link, symbol.kind()), false, scope, line));
        name.filter(GlobalName::isConstructor).map(GlobalName::owner).ifPresent(type -> {
            unmarked.add(symbolOf(type, type.name()));
            occurrences.add(
                    new Occurrence(line, column, length, type.id(), Form.REFERENCE, Role.NONE, true, scope, line));
        });
    }

    /** SCIP has no role for a call, and indexers that mark a write are few. */
    private Role roleOf(Link link, Kind kind) {
        if (link.mark().imports() || kind == Kind.NAMESPACE) {
            return Role.NONE;
        }
        if (link.mark().writes()) {
            return Role.WRITE;
        }
        if (code.isCalled(link.end())) {
            return Role.CALL;
        }
        if (!Kinds.isValue(kind)) {
            return Role.NONE;
        }
        return code.isAssigned(link.start(), link.end()) ? Role.WRITE : Role.READ;
    }

    private Set<Trait> traitsOf(Link definition, Symbol symbol) {
        Optional<GlobalName> name = names.global(definition.mark().symbol());
        if (name.filter(GlobalName::isConstructor).isPresent()) {
            return Set.of(Trait.CONSTRUCTOR);
        }
        if (name.filter(GlobalName::isInLiteral).isPresent()
                && outlineRow(definition).isEmpty()) {
            return Set.of(Trait.INCIDENTAL);
        }
        // Python's runtime calls the names between double underscores.
        return symbol.name().startsWith("__") && symbol.name().endsWith("__") ? Set.of(Trait.ENTRY_POINT) : Set.of();
    }

    private void describe(Symbol symbol, String scipSymbol, Set<Trait> traits) {
        Information information = names.information(scipSymbol);
        if (information == null || !described.add(symbol.id())) {
            return;
        }
        List<Long> parents = new ArrayList<>();
        for (String parent : information.implemented()) {
            Optional.ofNullable(symbols.get(parent))
                    .or(() -> names.global(parent).map(name -> symbolOf(name, name.name())))
                    .ifPresent(found -> {
                        unmarked.add(found);
                        parents.add(found.id());
                    });
        }
        boolean member = Kinds.isCallable(symbol.kind()) || Kinds.isValue(symbol.kind());
        descriptions.add(new Description(
                symbol.id(),
                information.documentation().signature(),
                information.documentation().prose(),
                traits,
                member ? List.of() : parents,
                member ? parents : List.of()));
    }
}
