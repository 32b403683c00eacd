package dev.sextant.syntax;

import dev.sextant.model.Kind;
import dev.sextant.model.Lapse;
import dev.sextant.model.Region;
import org.jspecify.annotations.Nullable;

/**
 * A file's definitions, sorted by where their names start, and its comments and strings, sorted and disjoint. Arguments,
 * locals and labels are definitions too. All places are byte offsets, half-open.
 */
public final class Outline {
    private final Definitions definitions;
    private final Containers containers;
    private final Spans spans;
    private final @Nullable Lapse lapse;

    Outline(Definitions definitions, Containers containers, Spans spans) {
        this(definitions, containers, spans, null);
    }

    private Outline(Definitions definitions, Containers containers, Spans spans, @Nullable Lapse lapse) {
        this.lapse = lapse;
        this.definitions = definitions;
        this.containers = containers;
        this.spans = spans;
    }

    /** The empty outline of a file that drops to the text tier. */
    static Outline lapsed(Lapse reason) {
        return new Outline(new Definitions(), new Containers(), new Spans(), reason);
    }

    /** Why the file drops to the text tier, if it does. */
    public @Nullable Lapse lapse() {
        return lapse;
    }

    public int size() {
        return definitions.size();
    }

    /** Whether the file has more than a million definitions, so that the later ones are left out. */
    public boolean isTruncated() {
        return definitions.isTruncated();
    }

    /** Where the name starts. The name is that slice of the text, such as {@code ~Foo} or {@code operator==}. */
    public int start(int i) {
        return definitions.start(i);
    }

    public int end(int i) {
        return definitions.end(i);
    }

    public Kind kind(int i) {
        return definitions.kind(i);
    }

    /** Whether it is a prototype, a forward declaration, {@code extern}, or a macro that heads a function. */
    public boolean isDeclaration(int i) {
        return definitions.has(i, Definitions.DECLARATION);
    }

    /**
     * The namespaces and types around it, joined by {@code ::} and less the anonymous ones; "" for none and for
     * arguments, locals and labels. Equal containers are the same instance.
     */
    public String container(int i) {
        return containers.name(definitions.container(i));
    }

    /** Where the whole definition starts: for a function, its signature. */
    public int extentStart(int i) {
        return definitions.extentStart(i);
    }

    public int extentEnd(int i) {
        return definitions.extentEnd(i);
    }

    /** Whether it is a named function with a body. Scopes may nest. */
    public boolean isScope(int i) {
        return definitions.has(i, Definitions.SCOPE);
    }

    /** Whether it is static or in an anonymous namespace. */
    public boolean isFileLocal(int i) {
        return definitions.has(i, Definitions.FILE_LOCAL);
    }

    public int spanCount() {
        return spans.size();
    }

    public int spanStart(int span) {
        return spans.start(span);
    }

    public int spanEnd(int span) {
        return spans.end(span);
    }

    /** Character literals and the names of included files count as strings. */
    public Region spanRegion(int span) {
        return spans.region(span);
    }

    /** Where an argument, a local or a label goes out of scope. */
    int reach(int i) {
        return definitions.reach(i);
    }

    boolean isBlockScoped(int i) {
        return definitions.has(i, Definitions.BLOCK_SCOPED);
    }

    boolean isUnscopedEnumerator(int i) {
        return definitions.has(i, Definitions.UNSCOPED);
    }
}
