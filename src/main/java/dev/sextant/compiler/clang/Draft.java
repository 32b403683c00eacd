package dev.sextant.compiler.clang;

import dev.sextant.model.FactSet;
import dev.sextant.model.FactSet.Assignment;
import dev.sextant.model.FactSet.Description;
import dev.sextant.model.FactSet.Include;
import dev.sextant.model.FactSet.Lines;
import dev.sextant.model.FactSet.Trait;
import dev.sextant.model.Kind;
import dev.sextant.model.Occurrence;
import dev.sextant.model.Occurrence.Form;
import dev.sextant.model.Occurrence.Role;
import dev.sextant.model.Symbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A fact set in the making. It takes offsets, and works out what the text spells there. */
final class Draft {
    private static final String OPERATOR = "operator";

    private record Site(int offset, long symbol) {}

    record Use(int offset, int end, Symbol symbol, Form form, Role role, long scope) {}

    /** What a function's body put in a draft. It holds nothing of a unit. */
    record Contents(
            List<Symbol> symbols, List<Use> uses, List<Description> descriptions, List<Assignment> assignments) {}

    private final SourceFile file;
    private final SourceText text;
    private final Map<Long, Symbol> symbols = new HashMap<>();
    private final Set<Site> sites = new HashSet<>();
    private final List<Use> uses = new ArrayList<>();
    private final List<Description> descriptions = new ArrayList<>();
    private final List<Include> includes = new ArrayList<>();
    private final List<Assignment> assignments = new ArrayList<>();
    private final List<Lines> compiled = new ArrayList<>();

    /** Where a constructor or a destructor is named, and so its class seems to be. */
    private final Set<Integer> borrowedNames = new HashSet<>();

    /** Where the code's own names are. A macro there only passes its name on, as after {@code #define open open}. */
    private final Set<Integer> codeNames = new HashSet<>();

    Draft(SourceFile file) {
        this.file = file;
        this.text = file.text;
    }

    SourceFile file() {
        return file;
    }

    boolean has(int offset, Symbol symbol) {
        return sites.contains(new Site(offset, symbol.id()));
    }

    void refer(int offset, Symbol symbol, Role role, @Nullable Symbol scope) {
        add(new Use(offset, offset, symbol, Form.REFERENCE, role, scope == null ? Symbol.NONE : id(scope)));
    }

    /** @param end the offset past the declaration */
    void declare(int offset, int end, Symbol symbol, Form form, @Nullable Symbol scope) {
        int last = form == Form.DEFINITION ? Math.max(offset, end - 1) : offset;
        add(new Use(offset, last, symbol, form, Role.NONE, scope == null ? Symbol.NONE : id(scope)));
    }

    /** @param related a class's bases, or the methods that a method overrides */
    void describe(Symbol symbol, String signature, String doc, Set<Trait> traits, List<Symbol> related) {
        List<Long> ids = related.stream().map(this::id).toList();
        boolean method = symbol.kind() == Kind.METHOD;
        descriptions.add(new Description(
                id(symbol), signature, doc, traits, method ? List.of() : ids, method ? ids : List.of()));
    }

    /** @param offset of the directive's {@code #} */
    void include(int offset, SourceFile target) {
        int start = text.afterSpace(text.endOfWord(text.afterSpace(offset + 1)));
        int end = text.endOfWord(start); // a macro may give the name
        if (end == start) {
            int close = text.at(start++) == '<' ? '>' : '"';
            do {
                end++;
            } while (text.at(end) != close && !text.endsLine(end));
        }
        includes.add(new Include(text.line(start), text.column(start), end - start, target.path));
    }

    void assign(int offset, Symbol field, Symbol function) {
        assignments.add(new Assignment(text.line(offset), text.column(offset), id(field), id(function)));
    }

    void compiled(List<Lines> lines) {
        compiled.addAll(lines);
    }

    Contents contents() {
        return new Contents(
                List.copyOf(symbols.values()),
                uses.stream().distinct().toList(),
                List.copyOf(descriptions),
                List.copyOf(assignments));
    }

    void addAll(Contents contents) {
        contents.symbols.forEach(this::id);
        contents.uses.forEach(this::add);
        descriptions.addAll(contents.descriptions);
        assignments.addAll(contents.assignments);
    }

    FactSet finish() {
        List<Occurrence> occurrences = uses.stream().map(this::occurrence).toList();
        return new FactSet(List.copyOf(symbols.values()), descriptions, occurrences, includes, assignments, compiled);
    }

    private void add(Use use) {
        uses.add(use);
        sites.add(new Site(use.offset, id(use.symbol)));
        if (use.symbol.kind() == Kind.METHOD && spelledLength(use.offset, use.symbol.name()) > 0) {
            borrowedNames.add(use.symbol.name().startsWith("~") ? use.offset + 1 : use.offset);
        } else if (use.symbol.kind() != Kind.MACRO && text.hasWord(use.offset, use.symbol.name())) {
            codeNames.add(use.offset);
        }
    }

    private long id(Symbol symbol) {
        symbols.putIfAbsent(symbol.id(), symbol);
        return symbol.id();
    }

    private Occurrence occurrence(Use use) {
        int spelled = spelledLength(use.offset, use.symbol.name());
        boolean implicit = spelled == 0
                || (use.symbol.kind() == Kind.MACRO && codeNames.contains(use.offset))
                || (use.symbol.kind() != Kind.METHOD && borrowedNames.contains(use.offset));
        return new Occurrence(
                text.line(use.offset),
                text.column(use.offset),
                spelled > 0 ? spelled : Math.max(1, text.endOfWord(use.offset) - use.offset),
                use.symbol.id(),
                use.form,
                use.role,
                implicit,
                use.scope,
                text.line(use.end));
    }

    /** How many bytes at the offset spell the name; 0 if they spell something else. */
    private int spelledLength(int offset, String name) {
        if (text.hasWord(offset, name)) {
            return text.endOfWord(offset) - offset;
        } else if (name.startsWith("~")) {
            return text.at(offset) == '~' ? text.endOfWord(text.afterSpace(offset + 1)) - offset : 0;
        } else if (!name.startsWith(OPERATOR) || name.length() == OPERATOR.length()) {
            return 0;
        }
        String sign = name.substring(OPERATOR.length());
        if (text.hasWord(offset, OPERATOR)) {
            int after = text.afterSpace(offset + OPERATOR.length());
            return text.startsWith(after, sign) ? after + sign.length() - offset : OPERATOR.length();
        } else if (sign.equals("()") || sign.equals("[]")) {
            return sign.indexOf(text.at(offset)) >= 0 ? 1 : 0;
        }
        return text.startsWith(offset, sign) ? sign.length() : 0;
    }
}
