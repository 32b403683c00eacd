package dev.sextant.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.model.Kind;
import dev.sextant.syntax.Frame.Sort;
import dev.sextant.syntax.treesitter.Capture;
import dev.sextant.syntax.treesitter.Match;
import dev.sextant.syntax.treesitter.Match.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes a file's outline and frames from the matches of its query, in one sweep. {@link Capture} gives their meanings. */
final class GrammarOutliner {
    /** A match, at the place where the sweep meets it: the start of the frame that it opens, else its name. */
    private record Step(
            int start,
            int end,
            @Nullable Sort opens,
            @Nullable Node name,
            Match match) {}

    private static final Comparator<Step> OUTERMOST_FIRST = Comparator.comparingInt(Step::start)
            .thenComparingInt(step -> -step.end)
            .thenComparing(Step::opens, Comparator.nullsLast(Comparator.naturalOrder()))
            .thenComparing(step -> step.name == null);

    private final byte[] text;
    private final Containers containers = new Containers();
    private final Map<Integer, Members> membersByContainer = new HashMap<>();
    private final List<Declared> names = new ArrayList<>();
    private final List<Frame> frames = new ArrayList<>();
    private final List<Runnable> postponed = new ArrayList<>();
    private final Frame file;
    private final Outline outline;
    private Frame current;

    GrammarOutliner(byte[] text, List<Match> matches, Spans spans) {
        this.text = text;
        file = new Frame(Sort.MODULE, 0, Integer.MAX_VALUE, Containers.TOP, null, new Members());
        current = file;
        frames.add(file);
        for (Step step : steps(matches)) {
            while (current.end <= step.start) {
                current = Objects.requireNonNull(current.parent);
            }
            take(step);
        }
        postponed.forEach(Runnable::run);
        outline = new Outline(definitions(), containers, spans);
    }

    Outline outline() {
        return outline;
    }

    /** By their starts, the file's first. */
    List<Frame> frames() {
        return frames;
    }

    String containerOf(Frame frame) {
        return containers.name(frame.container);
    }

    private List<Step> steps(List<Match> matches) {
        List<Step> steps = new ArrayList<>();
        Map<Integer, Step> byName = new HashMap<>();
        for (Match match : matches) {
            Node name = match.name();
            Node extent = extentOf(match);
            if (name == null) {
                addNameless(match, extent, steps);
            } else if (name.end() > name.start()) {
                Sort opens = extent == null ? null : frameOf(name.capture());
                Node place = extent == null || opens == null ? name : extent;
                byName.merge(
                        name.start(),
                        new Step(place.start(), place.end(), opens, bare(name, match), match),
                        (a, b) -> a.match.pattern() <= b.match.pattern() ? a : b);
            }
        }
        steps.addAll(byName.values());
        steps.sort(OUTERMOST_FIRST);
        return steps;
    }

    private static void addNameless(Match match, @Nullable Node extent, List<Step> steps) {
        Node whole = extent != null || match.nodes().isEmpty()
                ? extent
                : match.get(match.nodes().getFirst().capture());
        Sort opens = whole == null ? null : frameOf(whole.capture());
        if (whole != null && opens != null) {
            steps.add(new Step(whole.start(), whole.end(), opens, null, match));
        }
    }

    private @Nullable Node extentOf(Match match) {
        Node rest = match.get(Capture.REST);
        if (rest != null) {
            return new Node(Capture.EXTENT, rest.start(), text.length);
        }
        Node extent = match.get(Capture.EXTENT);
        return extent != null ? extent : match.get(Capture.DECLARATION);
    }

    private static @Nullable Sort frameOf(Capture capture) {
        return switch (capture) {
            case NAMESPACE -> Sort.MODULE;
            case CLASS, STRUCT, UNION, ENUM, INTERFACE, MODULE, MEMBERS, EXTENT -> Sort.TYPE;
            case FUNCTION, FUNCTION_GLOBAL, METHOD, MACRO, LAMBDA -> Sort.FUNCTION;
            case BLOCK -> Sort.BLOCK;
            case PARAMETERS -> Sort.PARAMETERS;
            case LATE -> Sort.LATE;
            default -> null;
        };
    }

    private Node bare(Node name, Match match) {
        return match.get(Capture.QUALIFIED) == null
                ? withoutSigil(name)
                : new Node(name.capture(), Identifiers.lastPart(text, name.start(), name.end()), name.end());
    }

    /** {@code @size}, {@code :size} and {@code `size`} are all searched for as {@code size}. */
    private Node withoutSigil(Node name) {
        int start = name.start();
        while (start < name.end() && "@#:'`".indexOf(text[start]) >= 0) {
            start++;
        }
        int end = text[name.end() - 1] == '`' ? name.end() - 1 : name.end();
        return start < end && Identifiers.end(text, start) > start ? new Node(name.capture(), start, end) : name;
    }

    private void take(Step step) {
        Node prefix = step.match.get(Capture.PREFIX);
        if (prefix != null) {
            open(Sort.PREFIX, step, containers.within(current.container, qualifiedName(prefix)), current.members);
            return;
        }
        Node owner = step.match.get(Capture.OWNER);
        if (owner != null) {
            int container = containers.within(current.container, qualifiedName(owner));
            open(step.opens == Sort.MODULE ? Sort.MODULE : Sort.TYPE, step, container, membersOf(container));
        }
        Node name = step.name;
        if (name != null && name.capture() == Capture.MEMBER_ONCE) {
            // A declaration further down counts for more than an assignment.
            Frame type = current.enclosingType;
            postponed.add(() -> {
                if (type != null && !type.members.has(slice(name))) {
                    define(step.match, name, Kind.MEMBER, type, type.start);
                }
            });
        } else if (name != null) {
            name(step, name);
        } else if (step.opens != null && owner == null) {
            open(step.opens, step, current.container, step.opens == Sort.TYPE ? new Members() : current.members);
        }
    }

    private void name(Step step, Node node) {
        Frame home = homeOf(node);
        if (home == null || (step.opens == null && slice(node).equals("_"))) {
            return;
        }
        Node late = step.match.get(Capture.LATE);
        int from = late != null ? late.end() : current.sort == Sort.LATE ? current.end : home.start;
        if (node.capture() == Capture.FOREIGN) {
            home.declare(slice(node), new Declared(node.start(), node.end(), Kind.VARIABLE), from);
            return;
        }
        Declared name = define(step.match, node, kindOf(node.capture(), home), home, from);
        if (step.opens == Sort.FUNCTION) {
            name.flags |= (name.flags & Definitions.DECLARATION) == 0 ? Definitions.SCOPE : 0;
            open(Sort.FUNCTION, step, current.container, current.members);
            current.function = name;
        } else if (step.opens != null) {
            int container = containers.within(current.container, slice(node));
            open(step.opens, step, container, home.isInFunction() ? new Members() : membersOf(container));
        }
    }

    /** The frame that a name is defined in, or null if this is no definition. */
    private @Nullable Frame homeOf(Node name) {
        Frame holder = current.holder;
        return switch (name.capture()) {
            case VARIABLE_ONCE -> holder.declares(slice(name)) ? null : holder;
            case VARIABLE_ASSIGNED -> holder.declaresUpTo(current.body, slice(name)) ? null : holder;
            case VARIABLE_HOISTED -> current.body.declares(slice(name)) ? null : current.body;
            case VARIABLE_GLOBAL -> holder.declaresUpTo(file, slice(name)) ? null : file;
            case FUNCTION_GLOBAL -> current.body.isInFunction() ? file : current.body;
            case MEMBER -> Objects.requireNonNullElse(current.enclosingType, holder);
            case LABEL -> current.body;
            case UNBOUND -> null;
            default -> holder;
        };
    }

    private Kind kindOf(Capture capture, Frame home) {
        return switch (capture) {
            case FUNCTION, FUNCTION_GLOBAL -> home.sort == Sort.TYPE ? Kind.METHOD : Kind.FUNCTION;
            case VARIABLE, VARIABLE_ONCE, VARIABLE_ASSIGNED, VARIABLE_HOISTED, VARIABLE_GLOBAL -> {
                if (current.sort == Sort.PARAMETERS) {
                    yield Kind.ARGUMENT;
                }
                yield home.isInFunction() ? Kind.LOCAL : home.sort == Sort.TYPE ? Kind.MEMBER : Kind.VARIABLE;
            }
            case MODULE -> Kind.NAMESPACE;
            default -> Kind.valueOf(capture.name());
        };
    }

    private Declared define(Match match, Node node, Kind kind, Frame home, int from) {
        String spelling = slice(node);
        Declared name = new Declared(node.start(), node.end(), kind);
        Node extent = Objects.requireNonNullElse(extentOf(match), node);
        name.extentStart = extent.start();
        name.extentEnd = extent.end();
        name.flags = extent.capture() == Capture.DECLARATION ? Definitions.DECLARATION : 0;
        boolean nested = home.isInFunction() && !kind.isLocal() && kind != Kind.METHOD && kind != Kind.MEMBER;
        boolean inType = home.sort == Sort.TYPE && !kind.isLocal();
        if (!kind.isLocal() && (nested || match.get(Capture.PRIVATE) != null)) {
            name.flags |= Definitions.FILE_LOCAL;
        }
        name.container = containerOf(match, node, kind, home);
        // Within a type its own name means the type, not a constructor.
        if (inType && !spelling.equals(Containers.simpleName(containerOf(home)))) {
            home.members.add(spelling, name);
        }
        if (kind != Kind.METHOD) {
            home.declare(kind == Kind.LABEL ? Frame.labelKey(spelling) : spelling, name, from);
        }
        names.add(name);
        return name;
    }

    private int containerOf(Match match, Node name, Kind kind, Frame home) {
        Node qualified = match.get(Capture.QUALIFIED);
        if (qualified != null) {
            return containers.within(home.container, Identifiers.qualifier(text, qualified.start(), name.start()));
        }
        if (kind == Kind.METHOD && current.sort == Sort.PREFIX) {
            return current.container;
        }
        if (kind == Kind.FUNCTION && home.isInFunction()) {
            return functionAround(home);
        }
        return kind.isLocal() ? Containers.TOP : home.container;
    }

    /** The innermost function that has a name, as a container. */
    private int functionAround(Frame home) {
        Frame frame = home;
        for (int steps = 0; frame != null && steps < Frame.FARTHEST; steps++, frame = frame.parent) {
            Declared function = frame.function;
            if (function != null) {
                return containers.within(
                        function.container, new String(text, function.start, function.end - function.start, UTF_8));
            }
        }
        return Containers.TOP;
    }

    private void open(Sort sort, Step step, int container, Members members) {
        current = new Frame(sort, step.start, step.end, container, current, members);
        frames.add(current);
    }

    private Members membersOf(int container) {
        return membersByContainer.computeIfAbsent(container, _ -> new Members());
    }

    private Definitions definitions() {
        Definitions definitions = new Definitions();
        names.sort(Comparator.comparingInt(name -> name.start));
        for (Declared name : names) {
            name.row = definitions.add(name.start, name.end, name.extentStart, name.kind, name.flags, name.container);
            definitions.extendTo(name.row, name.extentEnd);
        }
        return definitions;
    }

    /** Reads {@code *a.B[T]} as {@code a::B}. */
    private String qualifiedName(Node owner) {
        List<String> parts = new ArrayList<>();
        int at = owner.start();
        while (at < owner.end() && "<[(".indexOf(text[at]) < 0) {
            int end = Math.min(owner.end(), Identifiers.end(text, at));
            if (end > at) {
                parts.add(new String(text, at, end - at, UTF_8));
            }
            at = Math.max(end, at + 1);
        }
        return String.join("::", parts);
    }

    private String slice(Node node) {
        return new String(text, node.start(), node.end() - node.start(), UTF_8);
    }
}
