package dev.sextant.cli;

import dev.sextant.syntax.Language;
import dev.sextant.syntax.Languages;
import dev.sextant.xref.FileOutline;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "outline", description = "Prints the definitions in a file.")
final class OutlineCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(paramLabel = "PATH", description = "A file of a source, or PROJECT/dir/file.")
    private String path = "";

    @Mixin
    private final RevisionOption revision = new RevisionOption();

    @Mixin
    private final ReadOptions options = new ReadOptions();

    OutlineCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        try (Answers answers = options.open(shell)) {
            FileOutline outline = answers.outline(new LocalPaths(shell, answers).indexed(path), revision.name());
            if (options.json()) {
                Json.print(shell, outline);
            } else {
                outline.symbols().forEach(entry -> print(entry, Languages.byId(outline.language())));
                if (outline.tier().equals("text")) {
                    shell.complain(path + " is searched as text only: its language has no outline");
                }
            }
            if (outline.stopped() != null) {
                shell.complain("the outline is incomplete; it was stopped by " + outline.stopped());
                return Main.ERROR;
            }
            return Main.OK;
        }
    }

    private void print(FileOutline.Entry entry, Language language) {
        String name =
                entry.container() == null ? entry.name() : language.written(entry.container() + "::") + entry.name();
        shell.say(String.format(
                Locale.ROOT,
                "%6d  %-10s  %s%s",
                entry.line(),
                entry.kind(),
                name,
                entry.declaration() ? "  (declared)" : ""));
    }
}
