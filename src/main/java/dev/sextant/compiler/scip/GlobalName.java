package dev.sextant.compiler.scip;

import dev.sextant.compiler.scip.Descriptor.Suffix;
import dev.sextant.model.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A SCIP symbol that is not local to a document, taken apart.
 *
 * @param origin its scheme, package manager and package, but not the package's version: a project seldom depends on
 *     the very version that another project's checkout calls itself
 * @param path not empty
 */
record GlobalName(String origin, List<Descriptor> path, long id) {
    private static final Set<String> CONSTRUCTORS = Set.of("<constructor>", "<init>", ".ctor");
    private static final Set<String> OUTPUT_FOLDERS = Set.of("dist", "build", "out", "lib");
    private static final Set<String> OUTPUT_SUBFOLDERS = Set.of("types", "esm", "cjs", "src");
    private static final String DECLARATIONS = ".d.ts";

    static boolean isLocal(String symbol) {
        return symbol.startsWith("local ");
    }

    /** Empty for a local symbol, and for one that breaks the grammar. */
    static Optional<GlobalName> parse(String symbol) {
        int version = afterField(symbol, afterField(symbol, afterField(symbol, 0)));
        List<Descriptor> path = isLocal(symbol) ? List.of() : Descriptor.parse(symbol, afterField(symbol, version));
        return path.isEmpty() ? Optional.empty() : Optional.of(of(symbol.substring(0, version), canonical(path)));
    }

    private static GlobalName of(String origin, List<Descriptor> path) {
        StringBuilder key = new StringBuilder("scip ").append(origin);
        for (Descriptor step : path) {
            key.append('\0')
                    .append(step.name())
                    .append('\0')
                    .append(step.suffix())
                    .append(step.overload());
        }
        return new GlobalName(origin, path, Symbol.idOf(key.toString()));
    }

    /** A field ends at a space; two stand for one within it. */
    private static int afterField(String symbol, int from) {
        int space = symbol.indexOf(' ', from);
        while (space >= 0 && symbol.startsWith("  ", space)) {
            space = symbol.indexOf(' ', space + 2);
        }
        return space < 0 ? symbol.length() : space + 1;
    }

    private static List<Descriptor> canonical(List<Descriptor> path) {
        Descriptor last = path.getLast();
        if (path.size() > 1 && last.suffix() == Suffix.META && last.name().equals("__init__")) {
            return path.subList(0, path.size() - 1); // a Python module
        }
        for (int i = 0; i < path.size() && path.get(i).suffix() == Suffix.NAMESPACE; i++) {
            String name = path.get(i).name();
            if (name.endsWith(".tsx")) {
                return replaced(path, 0, i, name.substring(0, name.length() - 1));
            }
            if (name.endsWith(DECLARATIONS)
                    && OUTPUT_FOLDERS.contains(path.getFirst().name())) {
                return sourceOfDeclarations(path, i);
            }
        }
        return path;
    }

    /** Those who use an npm package see {@code dist/a.d.ts} where its own project has {@code src/a.ts}. */
    private static List<Descriptor> sourceOfDeclarations(List<Descriptor> path, int file) {
        int from = 1;
        while (from < file && OUTPUT_SUBFOLDERS.contains(path.get(from).name())) {
            from++;
        }
        String name = path.get(file).name();
        List<Descriptor> source =
                replaced(path, from, file, name.substring(0, name.length() - DECLARATIONS.length()) + ".ts");
        source.addFirst(Descriptor.namespace("src"));
        return source;
    }

    private static List<Descriptor> replaced(List<Descriptor> path, int from, int file, String name) {
        List<Descriptor> copy = new ArrayList<>(path.subList(from, path.size()));
        copy.set(file - from, Descriptor.namespace(name));
        return copy;
    }

    Suffix suffix() {
        return path.getLast().suffix();
    }

    /** Whether code spells it as its class, or with a keyword. */
    boolean isConstructor() {
        return isMember() && CONSTRUCTORS.contains(path.getLast().name());
    }

    boolean isMember() {
        return path.size() > 1 && path.get(path.size() - 2).suffix() == Suffix.TYPE;
    }

    /** What holds it. It must not be at the top. */
    GlobalName owner() {
        return of(origin, path.subList(0, path.size() - 1));
    }

    /** For a constructor's parameter that declares a property: its name in the class's declaration file. */
    GlobalName asProperty() {
        List<Descriptor> property = new ArrayList<>(path.subList(0, path.size() - 2));
        property.add(new Descriptor(path.getLast().name(), Suffix.TERM, ""));
        return of(origin, property);
    }

    /** Whether it is a key of an object literal, or lies in one or in a type that has no name. */
    boolean isInLiteral() {
        return path.stream().anyMatch(step -> step.suffix() == Suffix.META);
    }

    /** As code spells it, so far as the symbol tells. */
    String name() {
        return nameAt(path.size() - 1);
    }

    private String nameAt(int step) {
        String name = path.get(step).name();
        if (path.get(step).isModule()) {
            String last = name.substring(name.lastIndexOf('/') + 1);
            boolean file = last.matches(".*\\.[cm]?[jt]sx?");
            return file ? last : last.substring(last.lastIndexOf('.') + 1);
        }
        if (CONSTRUCTORS.contains(name) && step > 0) {
            return name.equals("<constructor>")
                    ? "constructor"
                    : path.get(step - 1).name();
        }
        return unquoted(name.startsWith("<get>") || name.startsWith("<set>") ? name.substring("<get>".length()) : name);
    }

    static String unquoted(String text) {
        int last = text.length() - 1;
        return last > 1 && "\"'`".indexOf(text.charAt(0)) >= 0 && text.charAt(0) == text.charAt(last)
                ? text.substring(1, last)
                : text;
    }

    /** Whether it is a key of an object literal, spelt so. An indexer numbers those: {@code size0}, {@code size1}. */
    boolean isKey(String spelling) {
        if (suffix() != Suffix.META) {
            return false;
        }
        String name = path.getLast().name();
        int end = name.length();
        while (end > 0 && Character.isDigit(name.charAt(end - 1))) {
            end--;
        }
        String bare = unquoted(spelling);
        return unquoted(name.substring(0, end)).equals(bare) || (bare.length() >= end && name.startsWith(bare));
    }

    /** Whether a word is its package or one of its steps, as the end of an import's path would be. */
    boolean mentions(String word) {
        return origin.endsWith(" " + word + " ")
                || origin.endsWith("/" + word + " ")
                || path.stream()
                        .anyMatch(
                                step -> step.name().equals(word) || step.name().startsWith(word + "."));
    }

    /** The scopes around it, less the folders, files and packages that it lies in. */
    String qualifier() {
        int from = 0;
        while (from < path.size() - 1 && path.get(from).suffix() == Suffix.NAMESPACE) {
            from++;
        }
        for (int i = from - 1; i >= 0; i--) {
            if (path.get(i).isModule()) {
                from = suffix() == Suffix.NAMESPACE && path.getLast().isModule() ? from : i + 1;
                break;
            }
        }
        return IntStream.range(from, path.size() - 1).mapToObj(this::nameAt).collect(Collectors.joining("::"));
    }
}
