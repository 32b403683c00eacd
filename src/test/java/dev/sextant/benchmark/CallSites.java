package dev.sextant.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.sextant.model.FactSet;
import dev.sextant.model.Kind;
import dev.sextant.model.Occurrence;
import dev.sextant.model.Symbol;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeElement;
import java.lang.classfile.MethodModel;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LineNumber;
import java.lang.reflect.AccessFlag;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Checks references against compiled classes: the calls that {@code javap -c -l} shows, by file and line. A method is
 * matched to its symbol by its place among its overloads, which class files keep in the order of the source.
 */
final class CallSites {
    private static final int SAMPLE = 2000;
    private static final int EXAMPLES = 15;

    private record Method(String owner, String name, String descriptor) {}

    /** The file is named by its package, as in {@code java/util/List.java}. */
    private record Site(String file, int line) {}

    private final Path tree;
    private final Map<String, String> paths = new HashMap<>();
    private final Map<String, List<String>> texts = new HashMap<>();
    private final Map<String, ClassModel> classes = new TreeMap<>();
    private final Map<Method, Set<Site>> compiled = new LinkedHashMap<>();
    private final Map<String, List<Long>> overloads = new HashMap<>();
    private final Map<Long, Set<Site>> references = new HashMap<>();

    CallSites(Path tree, Path folder, Map<String, FactSet> facts) throws IOException {
        this.tree = tree;
        for (Path file : Bench.filesIn(folder)) {
            ClassModel type = ClassFile.of().parse(file);
            classes.put(type.thisClass().asInternalName(), type);
        }
        classes.values().forEach(this::readCalls);
        facts.forEach(this::readFacts);
    }

    /** A bridge's call stands nowhere in the source. */
    private void readCalls(ClassModel type) {
        String name = type.thisClass().asInternalName();
        String file = name.substring(0, name.lastIndexOf('/') + 1)
                + type.findAttribute(Attributes.sourceFile())
                        .map(it -> it.sourceFile().stringValue())
                        .orElse("");
        for (MethodModel method : type.methods()) {
            if (method.code().isEmpty() || method.flags().has(AccessFlag.BRIDGE)) {
                continue;
            }
            int line = 0;
            for (CodeElement element : method.code().get()) {
                if (element instanceof LineNumber it) {
                    line = it.line();
                } else if (element instanceof InvokeInstruction call) {
                    Site site = new Site(file, line);
                    declaration(new Method(
                                    call.owner().asInternalName(),
                                    call.name().stringValue(),
                                    call.type().stringValue()))
                            .ifPresent(it -> compiled.computeIfAbsent(it, _ -> new HashSet<>())
                                    .add(site));
                }
            }
        }
    }

    /** A call names the class of its receiver, which may only inherit the method. */
    private Optional<Method> declaration(Method called) {
        Method best = null;
        for (String owner : lineage(called.owner()).distinct().toList()) {
            boolean nearer = best == null || lineage(owner).anyMatch(best.owner()::equals);
            if (nearer && written(owner, called.name()).contains(called.descriptor())) {
                best = new Method(owner, called.name(), called.descriptor());
            }
        }
        return Optional.ofNullable(best);
    }

    private Stream<String> lineage(String name) {
        ClassModel type = classes.get(name);
        return type == null
                ? Stream.empty()
                : Stream.concat(
                        Stream.of(name),
                        Stream.concat(type.superclass().stream(), type.interfaces().stream())
                                .flatMap(base -> lineage(base.asInternalName())));
    }

    private List<String> written(String owner, String name) {
        return classes.get(owner).methods().stream()
                .filter(it -> it.methodName().equalsString(name) && !it.flags().has(AccessFlag.SYNTHETIC))
                .map(it -> it.methodType().stringValue())
                .toList();
    }

    private void readFacts(String path, FactSet facts) {
        String file = path.substring(path.lastIndexOf('/') + 1);
        for (Occurrence it : facts.occurrences()) {
            Symbol symbol = facts.symbol(it.symbol()).orElseThrow();
            if (it.form() == Occurrence.Form.DECLARATION && symbol.kind() == Kind.NAMESPACE) {
                file = symbol.qualifiedName().replace("::", "/") + "/" + file;
            } else if (it.form() == Occurrence.Form.DEFINITION && symbol.kind() == Kind.METHOD) {
                overloads
                        .computeIfAbsent(symbol.qualifiedName(), _ -> new ArrayList<>())
                        .add(symbol.id());
            } else if (it.role() == Occurrence.Role.CALL || it.role() == Occurrence.Role.ADDRESS) {
                references.computeIfAbsent(symbol.id(), _ -> new HashSet<>()).add(new Site(file, it.line()));
            }
        }
        paths.put(file, path);
    }

    /** Not a constructor, a method of a local class, or one that javac may supply to an enum or a record. */
    private boolean isPlain(Method method) {
        String base = classes.get(method.owner())
                .superclass()
                .map(it -> it.asInternalName())
                .orElse("");
        return !method.name().startsWith("<")
                && !method.owner().matches(".*\\$\\d.*")
                && !base.equals("java/lang/Record")
                && !(base.equals("java/lang/Enum") && method.name().matches("values|valueOf"));
    }

    private Set<Site> referencesTo(Method method) {
        List<Long> ids =
                overloads.getOrDefault(method.owner().replaceAll("[/$]", "::") + "::" + method.name(), List.of());
        int place = written(method.owner(), method.name()).indexOf(method.descriptor());
        return place < ids.size() ? references.getOrDefault(ids.get(place), Set.of()) : Set.of();
    }

    private String line(Site site, int above) {
        List<String> lines = texts.computeIfAbsent(site.file(), file -> {
            try {
                return paths.containsKey(file)
                        ? Files.readAllLines(tree.resolve(paths.get(file)), ISO_8859_1)
                        : List.of();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        int index = site.line() - 1 - above;
        return index >= 0 && index < lines.size() ? lines.get(index) : "";
    }

    /** A class file has the line of a call's parenthesis, which may be the one after its name. */
    private boolean isFound(Site site, Set<Site> ours) {
        return ours.contains(site)
                || (line(site, 0).strip().startsWith("(") && ours.contains(new Site(site.file(), site.line() - 1)));
    }

    /** javac adds calls that the source never names, and writes whole methods. */
    private boolean isAddedByJavac(Method method, Site site) {
        return paths.containsKey(site.file())
                && !line(site, 0).contains(method.name())
                && !line(site, 1).contains(method.name());
    }

    void compare(long seed) {
        List<Method> methods =
                new ArrayList<>(compiled.keySet().stream().filter(this::isPlain).toList());
        Collections.shuffle(methods, new Random(seed));
        report(methods.subList(0, Math.min(SAMPLE, methods.size())), "sampled");
        report(methods, "in all");
    }

    private void report(List<Method> methods, String which) {
        int sites = 0;
        Map<String, Integer> unnamed = new HashMap<>();
        List<String> missed = new ArrayList<>();
        for (Method method : methods) {
            Set<Site> ours = referencesTo(method);
            for (Site site : compiled.get(method)) {
                sites++;
                if (isFound(site, ours)) {
                    continue;
                }
                if (isAddedByJavac(method, site)) {
                    unnamed.merge(method.owner() + "." + method.name(), 1, Integer::sum);
                } else {
                    missed.add(method.owner() + "." + method.name() + " at " + site.file() + ":" + site.line());
                }
            }
        }
        int added = unnamed.values().stream().mapToInt(Integer::intValue).sum();
        int found = sites - added - missed.size();
        System.out.printf(
                "call sites     %7.3f %%   found, of %d to %d methods %s; %.3f %% without %d that the source does not name%n",
                100.0 * found / sites, sites, methods.size(), which, 100.0 * found / (sites - added), added);
        unnamed.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(EXAMPLES)
                .forEach(it -> System.out.println("  missed " + it.getValue() + " unnamed calls of " + it.getKey()));
        missed.stream().limit(EXAMPLES).forEach(it -> System.out.println("  missed " + it));
    }
}
