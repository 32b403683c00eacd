package dev.sextant.web;

import dev.sextant.model.Kind;
import dev.sextant.xref.FileOutline;
import gg.jte.Content;
import gg.jte.TemplateOutput;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A file's definitions as links, each indented under the one that encloses it. The page's script reads where each ends,
 * to follow the scroll.
 */
public final class OutlinePane implements Content {
    static final OutlinePane EMPTY = new OutlinePane(List.of());

    private static final int MOST_ENTRIES = 5000;

    /** The stylesheet has this many indentations. */
    private static final int DEEPEST = 4;

    private static final Set<String> TYPES = Stream.of(Kind.CLASS, Kind.STRUCT, Kind.UNION, Kind.ENUM)
            .map(Kind::label)
            .collect(Collectors.toUnmodifiableSet());

    private final List<FileOutline.Entry> entries;

    private OutlinePane(List<FileOutline.Entry> entries) {
        this.entries = entries;
    }

    /** Forward declarations and namespaces would only push down what the file is about. */
    static OutlinePane of(FileOutline outline) {
        return new OutlinePane(outline.symbols().stream()
                .filter(entry -> !(entry.declaration() && TYPES.contains(entry.kind())))
                .filter(entry -> !entry.kind().equals(Kind.NAMESPACE.label()))
                .toList());
    }

    public boolean isEmpty() {
        return entries.isEmpty();
    }

    public int leftOut() {
        return Math.max(0, entries.size() - MOST_ENTRIES);
    }

    @Override
    public void writeTo(TemplateOutput output) {
        Html html = new Html(output);
        Deque<FileOutline.Entry> around = new ArrayDeque<>();
        for (FileOutline.Entry entry : entries.subList(0, entries.size() - leftOut())) {
            while (!around.isEmpty() && !encloses(around.getFirst(), entry)) {
                around.pop();
            }
            html.markup("<a href=#").number(entry.line());
            html.attribute("class", entry.kind() + (around.isEmpty() ? "" : " d" + Math.min(around.size(), DEEPEST)));
            if (entry.endLine() > entry.line()) {
                html.markup(" data-end=").number(entry.endLine());
            }
            html.markup(">").text(entry.name());
            if (around.isEmpty() && entry.container() != null && entry.kind().equals(Kind.METHOD.label())) {
                html.markup(" <small>").text(lastName(entry.container())).markup("</small>");
            }
            html.markup("</a>");
            around.push(entry);
        }
    }

    /** Of two on one line, only the container tells whether the later is inside the earlier. */
    private static boolean encloses(FileOutline.Entry outer, FileOutline.Entry inner) {
        return inner.line() < outer.endLine()
                || (inner.line() == outer.endLine()
                        && inner.container() != null
                        && lastName(inner.container()).equals(outer.name()));
    }

    private static String lastName(String qualified) {
        return qualified.substring(qualified.replace('.', ':').lastIndexOf(':') + 1);
    }
}
