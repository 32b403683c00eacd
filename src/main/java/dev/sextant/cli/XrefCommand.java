package dev.sextant.cli;

import dev.sextant.model.Failure;
import dev.sextant.xref.Section;
import dev.sextant.xref.Site;
import dev.sextant.xref.SymbolAnswer;
import dev.sextant.xref.Target;
import dev.sextant.xref.XrefAnswer;
import dev.sextant.xref.XrefRequest;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "xref", description = "Prints a symbol's definition and references. Exits 1 if there is none.")
final class XrefCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(paramLabel = "NAME|PATH:LINE:COLUMN", description = "A plain or qualified name, or a place.")
    private String asked = "";

    @Option(
            names = "--section",
            paramLabel = "LIST",
            split = ",",
            description = "Only these lists, such as references, derived, overriddenBy, callers or callees.")
    private List<String> sections = List.of();

    @Option(
            names = "--role",
            paramLabel = "ROLE",
            split = ",",
            description = "Only references that call, read, write or take the address.")
    private List<String> roles = List.of();

    @Option(names = "--limit", paramLabel = "N", description = "At most N sites in each list. Default: all.")
    private int limit = XrefRequest.ALL;

    @Mixin
    private final RevisionOption revision = new RevisionOption();

    @Mixin
    private final ReadOptions options = new ReadOptions();

    XrefCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        try (Answers answers = options.open(shell)) {
            LocalPaths paths = new LocalPaths(shell, answers);
            XrefAnswer answer = answers.xref(request(paths), revision.name());
            if (options.json()) {
                Json.print(shell, answer);
            } else {
                answer.symbols().forEach(symbol -> print(symbol, paths));
            }
            if (answer.stopped() != null) {
                shell.complain("the answer is incomplete; it was stopped by " + answer.stopped());
                return Main.ERROR;
            }
            if (limit == XrefRequest.ALL
                    && answer.symbols().stream()
                            .anyMatch(symbol -> !symbol.next().isEmpty())) {
                shell.complain("the answer is incomplete; it was stopped by the limit on the sites of one answer");
                return Main.ERROR;
            }
            if (answer.symbols().isEmpty()) {
                shell.complain("no symbol is found for " + asked);
                return Main.NOTHING_FOUND;
            }
            return Main.OK;
        }
    }

    private XrefRequest request(LocalPaths paths) {
        if (limit < 0) {
            throw Failure.badInput("--limit takes a number of sites, not " + limit);
        }
        return XrefRequest.of(target(paths))
                .withLimit(limit)
                .withSections(
                        sections.isEmpty()
                                ? Section.USUAL
                                : sections.stream().map(Section::labelled).collect(Collectors.toSet()))
                .withRoles(roles.stream().map(Site::roleLabelled).collect(Collectors.toSet()));
    }

    private Target target(LocalPaths paths) {
        if (!asked.matches("(?s).*:[0-9]+")) {
            return new Target.Named(asked);
        }
        Target.At at = Target.At.parse(asked);
        return new Target.At(paths.indexed(at.path()), at.line(), at.column());
    }

    private void print(SymbolAnswer symbol, LocalPaths paths) {
        String kind = symbol.kind() == null ? "" : symbol.kind() + ", ";
        String unused = Boolean.TRUE.equals(symbol.unreferenced()) ? ", unreferenced" : "";
        shell.say(symbol.name() + "  (" + kind + "by " + symbol.precision().label() + unused + ")");
        Stream.of(symbol.signature(), symbol.doc())
                .filter(Objects::nonNull)
                .flatMap(String::lines)
                .forEach(line -> shell.say("  | " + line));
        for (Section section : Section.values()) {
            List<Site> sites = symbol.sites(section);
            int total = symbol.total(section);
            if (total > 0) {
                shell.say("  " + section.label() + " (" + (total > sites.size() ? sites.size() + " of " : "") + total
                        + (symbol.isLowerBound(section) ? " or more)" : ")"));
            }
            for (Site site : sites) {
                shell.say("    " + paths.shown(site.path()) + ":" + site.line() + ":" + site.column() + ": "
                        + site.text().strip() + remarks(site));
            }
        }
    }

    private static String remarks(Site site) {
        String remarks = Stream.of(
                        site.name(),
                        site.implicit() == null ? null : "implicit",
                        site.name() == null ? site.role() : null,
                        site.scope() == null || site.depth() != null ? null : "in " + site.scope())
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" "));
        return remarks.isEmpty() ? "" : "  [" + remarks + "]";
    }
}
