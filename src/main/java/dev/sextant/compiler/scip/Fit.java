package dev.sextant.compiler.scip;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.compiler.scip.Descriptor.Suffix;
import dev.sextant.compiler.scip.Document.Mark;
import dev.sextant.compiler.scip.Document.Range;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Lays a document over a file, to tell whether it was made from that text. An index seldom holds the text or a digest
 * of it, but a symbol holds its name: a mark becomes a link only where the text bears it out.
 *
 * <p>A range as wide as its symbol's name claims that the name stands there. If no whole word does, or a definition has
 * another name, the file has changed. Another word in place of a reference may be the indexer's slip, so a few of those
 * only lose their links. A range of another width is an alias, a path or a slip, and proves nothing; nor
 * does a module's, which code spells in many ways.
 */
final class Fit {
    /** A mark where the file has it, in offsets of bytes. That of a module's own definition is empty. */
    record Link(Mark mark, int start, int end) {}

    private record Alias(long symbol, String spelling) {}

    /** One reference in this many may spell another name than its symbol's. */
    private static final int LINKS_A_SLIP = 50;

    private static final int WIDEST_RANGE = 1_000;
    private static final Set<String> CONSTRUCTOR_KEYWORDS = Set.of("super", "this");
    private static final String AS = " as ";

    private final Code code;
    private final Grid grid;
    private final Names names;
    private final boolean sameText;
    private final List<Link> links = new ArrayList<>();
    private final Map<String, String> spellingsOfLocals = new HashMap<>();
    private final Set<Alias> aliases = new HashSet<>();
    private boolean broken;
    private int slips;

    /** @param sameText whether the document holds this very text, so that its marks need no proof */
    Fit(Document document, Names names, Code code, Grid grid, boolean sameText) {
        this.code = code;
        this.grid = grid;
        this.names = names;
        this.sameText = sameText;
        List<Mark> marks = document.marks().stream()
                .sorted(Comparator.comparingInt((Mark mark) -> mark.range().line())
                        .thenComparingInt(mark -> mark.range().column()))
                .toList();
        marks.stream().filter(Mark::introduces).forEach(this::place);
        marks.stream().filter(mark -> !mark.introduces()).forEach(this::place);
    }

    boolean holds() {
        return sameText || (!broken && slips * LINKS_A_SLIP <= links.size());
    }

    /** Of several ways to count columns, the right one has the highest. */
    int score() {
        return links.size() - slips - (broken ? 1 : 0);
    }

    /** A symbol's first is its definition, if the document has one. */
    List<Link> links() {
        return links;
    }

    Grid grid() {
        return grid;
    }

    private void place(Mark mark) {
        Range range = mark.range();
        GlobalName name = names.global(mark.symbol()).orElse(null);
        if (range.isEmpty() || range.line() != range.endLine()) {
            boolean module = name != null && name.suffix() == Suffix.NAMESPACE && mark.introduces();
            if (module && range.line() == 0 && range.column() == 0 && code.bytes().length > 0) {
                links.add(new Link(mark, 0, 0));
            }
            return;
        }
        int start = grid.offset(range.line(), range.column());
        int end = grid.offset(range.line(), range.endColumn());
        boolean whole = start != Grid.NOWHERE && start < end && end - start <= WIDEST_RANGE && code.isWhole(start, end);
        int parentheses =
                whole && end - start > 2 && code.bytes()[start] == '(' && code.bytes()[end - 1] == ')' ? 1 : 0;
        // scip-python takes a function's later overloads, and a property's setter, for references to the first.
        boolean defines = whole && name != null && name.suffix() == Suffix.METHOD && code.follows(start, "def");
        Link link = new Link(defines ? mark.asDefinition() : mark, start + parentheses, end - parentheses);
        String spelling = whole ? code.slice(link.start(), link.end()) : "";
        if (name != null) {
            placeGlobal(link, name, spelling);
        } else if (GlobalName.isLocal(mark.symbol())) {
            placeLocal(link, spelling);
        }
    }

    /** One that the document never defines is something imported that the indexer could not name. */
    private void placeLocal(Link link, String spelling) {
        Mark mark = link.mark();
        if (mark.introduces() && spelling.isEmpty()) {
            broken = true;
        } else if (mark.introduces() && !spelling.contains(" ")) {
            String stated = names.displayName(mark.symbol());
            spellingsOfLocals.putIfAbsent(mark.symbol(), claims(mark, stated) ? stated : spelling);
        }
        String name = spellingsOfLocals.get(mark.symbol());
        if (name == null) {
            return;
        }
        if (GlobalName.unquoted(spelling).equals(GlobalName.unquoted(name))) {
            links.add(link);
        } else {
            doubt(link, name, spelling, true);
        }
    }

    private void placeGlobal(Link link, GlobalName name, String spelling) {
        if (!spelling.isEmpty() && spells(name, link.mark(), spelling)) {
            links.add(link);
        } else if (spelling.startsWith(name.name() + AS) || spelling.contains("." + name.name() + AS)) {
            int as = spelling.indexOf(AS);
            String alias = spelling.substring(as + AS.length()).strip();
            aliases.add(new Alias(name.id(), alias));
            links.add(new Link(link.mark(), link.start(), link.start() + bytes(spelling.substring(0, as))));
            if (!alias.equals(name.name())) {
                links.add(new Link(link.mark(), link.end() - bytes(alias), link.end()));
            }
        } else if (!spelling.isEmpty() && introducesAlias(link, name)) {
            aliases.add(new Alias(name.id(), spelling));
            links.add(link);
        } else if (name.suffix() != Suffix.NAMESPACE || sameText) {
            // scip-python gives the class or the module for a member that it cannot name.
            doubt(link, name.name(), spelling, name.suffix() != Suffix.TYPE && names.isDefinedInIndex(name));
        }
    }

    private boolean spells(GlobalName name, Mark mark, String spelling) {
        String bare = GlobalName.unquoted(spelling);
        if (bare.equals(name.name())
                || spelling.equals(names.displayName(mark.symbol()))
                || name.isKey(spelling)
                || aliases.contains(new Alias(name.id(), spelling))) {
            return true;
        }
        if (name.isConstructor()) {
            return CONSTRUCTOR_KEYWORDS.contains(spelling) || spells(name.owner(), mark, spelling);
        }
        if (name.suffix() != Suffix.NAMESPACE) {
            return false;
        }
        if (bare.equals(spelling)) {
            return spelling.endsWith("." + name.name()) && !spelling.contains(" ");
        }
        String file = bare.substring(bare.lastIndexOf('/') + 1);
        return name.mentions(file.indexOf('.') > 0 ? file.substring(0, file.lastIndexOf('.')) : file);
    }

    /** As in {@code import {name as alias}} and {@code import alias from}. */
    private boolean introducesAlias(Link link, GlobalName name) {
        boolean afterName = !links.isEmpty()
                && links.getLast().mark().symbol().equals(link.mark().symbol())
                && links.getLast().end() + AS.length() == link.start();
        return (code.follows(link.start(), "as") || code.follows(link.start(), "import"))
                && (afterName || name.suffix() == Suffix.NAMESPACE || !claims(link.mark(), name.name()));
    }

    /**
     * Weighs a mark that the text does not bear out.
     *
     * @param spelling empty if no whole word is there
     * @param telling whether another word there speaks of an edit, more than of the indexer
     */
    private void doubt(Link link, String name, String spelling, boolean telling) {
        if (sameText && !spelling.isEmpty()) {
            links.add(link);
        }
        if (claims(link.mark(), name) && !name.equalsIgnoreCase(spelling)) {
            broken |= spelling.isEmpty() || link.mark().introduces();
            slips += telling ? 1 : 0;
        }
    }

    private boolean claims(Mark mark, String name) {
        return mark.range().endColumn() - mark.range().column() == grid.width(name);
    }

    private static int bytes(String text) {
        return text.getBytes(UTF_8).length;
    }
}
