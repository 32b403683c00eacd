package dev.sextant.cli;

import dev.sextant.xref.Section;
import dev.sextant.xref.Site;
import dev.sextant.xref.Symbol;
import dev.sextant.xref.Target;
import dev.sextant.xref.XrefAnswer;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "xref", description = "Prints a symbol's definition and references. Exits 1 if there is none.")
final class XrefCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(paramLabel = "NAME|PATH:LINE:COLUMN", description = "A plain or qualified name, or a place.")
    private String asked = "";

    @Mixin
    private final ReadOptions options = new ReadOptions();

    XrefCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        try (Answers answers = options.open(shell)) {
            LocalPaths paths = new LocalPaths(shell, answers.folders());
            XrefAnswer answer = answers.xref(target(paths));
            if (options.json()) {
                Json.print(shell, answer);
            } else {
                answer.symbols().forEach(symbol -> print(symbol, paths));
            }
            if (answer.stopped() != null) {
                shell.complain("the answer is incomplete; it was stopped by " + answer.stopped());
                return Main.ERROR;
            }
            if (answer.symbols().isEmpty()) {
                shell.complain("no symbol is found for " + asked);
                return Main.NOTHING_FOUND;
            }
            return Main.OK;
        }
    }

    private Target target(LocalPaths paths) {
        if (!asked.matches("(?s).*:[0-9]+")) {
            return new Target.Named(asked);
        }
        Target.At at = Target.At.parse(asked);
        return new Target.At(paths.indexed(at.path()), at.line(), at.column());
    }

    private void print(Symbol symbol, LocalPaths paths) {
        String kind = symbol.kind() == null ? "" : symbol.kind() + ", ";
        shell.say(symbol.name() + "  (" + kind + "by " + symbol.precision().label() + ")");
        for (Section section : Section.values()) {
            List<Site> sites = symbol.sites(section);
            if (!sites.isEmpty()) {
                int total = symbol.total(section);
                shell.say("  " + section.label() + " (" + (total > sites.size() ? sites.size() + " of " : "") + total
                        + ")");
            }
            for (Site site : sites) {
                shell.say("    " + paths.shown(site.path()) + ":" + site.line() + ":" + site.column() + ": "
                        + site.text().strip() + (site.scope() == null ? "" : "  [in " + site.scope() + "]"));
            }
        }
    }
}
