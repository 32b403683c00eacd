package dev.sextant.cli;

import dev.sextant.model.Words;
import dev.sextant.store.Snapshot;
import dev.sextant.store.Store;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "check", description = "Verifies the index. Exits 0 if it is sound.")
final class CheckCommand implements Callable<Integer> {
    private final Shell shell;

    @Mixin
    private final DataOptions data = new DataOptions();

    CheckCommand(Shell shell) {
        this.shell = shell;
    }

    @Override
    public Integer call() {
        Path folder = data.folder(shell);
        try (Store store = data.open(shell)) {
            List<String> faults = store.verify();
            faults.forEach(shell::complain);
            if (!faults.isEmpty()) {
                return Main.ERROR;
            }
            int sources = new RememberedSources(folder, shell).all().size();
            try (Snapshot snapshot = store.snapshot(_ -> true)) {
                shell.say(
                        snapshot.manifests().isEmpty()
                                ? "Nothing is indexed in " + folder + "."
                                : "The index in " + folder + " is sound: " + Words.count(snapshot.size(), "file")
                                        + " of " + Words.count(sources, "source") + ".");
            }
            return Main.OK;
        }
    }
}
