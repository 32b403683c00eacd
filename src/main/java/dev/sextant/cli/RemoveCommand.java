package dev.sextant.cli;

import dev.sextant.model.Failure;
import dev.sextant.source.Source;
import dev.sextant.store.Store;
import dev.sextant.store.StoreWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "remove", description = "Drops a project from the index. Its source is not touched.")
final class RemoveCommand implements Callable<Integer> {
    private final Shell shell;

    @Parameters(paramLabel = "PROJECT")
    private String project = "";

    @Mixin
    private final DataOptions data = new DataOptions();

    RemoveCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        Path folder = data.folder(shell);
        if (data.settings(shell).sources().stream().anyMatch(this::isTheOne)) {
            throw Failure.badInput("the settings list " + project + "; take it out of them, and run `sextant index`");
        }
        if (!Files.isDirectory(folder)) {
            throw noSuchProject(folder);
        }
        try (Store store = data.open(shell);
                StoreWriter writer = store.writer()) {
            RememberedSources remembered = new RememberedSources(folder, shell);
            boolean indexed = writer.manifests().stream()
                    .anyMatch(manifest -> manifest.revision().project().equals(project));
            if (!indexed && remembered.all().stream().noneMatch(this::isTheOne)) {
                throw noSuchProject(folder);
            }
            writer.remove(project);
            remembered.replaceWith(remembered.all().stream()
                    .filter(source -> !isTheOne(source))
                    .toList());
            writer.collect();
            writer.settle();
        }
        shell.say("Removed " + project + ".");
        return Main.OK;
    }

    private boolean isTheOne(Source source) {
        return source.name().equals(project);
    }

    private Failure noSuchProject(Path folder) {
        return Failure.notFound(folder + " has no project named " + project + "; `sextant status` lists them");
    }
}
