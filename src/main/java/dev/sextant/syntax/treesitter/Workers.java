package dev.sextant.syntax.treesitter;

import dev.sextant.model.Failure;
import dev.sextant.model.Lapse;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;

/**
 * Parses in child JVMs, which start when they are first needed. A grammar's scanner is C that can overrun a buffer, abort
 * or loop, and no time-out within the process would stop that.
 */
public final class Workers {
    /** A dialect does not load on this machine. */
    public static final class Unloadable extends Exception {
        private static final long serialVersionUID = 1;

        private Unloadable(String cause) {
            super(cause);
        }
    }

    private record Child(Process process, Wire wire) {}

    private static final int MOST = 16;
    private static final List<String> OPTIONS = List.of(
            "--enable-native-access=ALL-UNNAMED",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-Xms16m",
            "-Xmx1g",
            "-Xss64m",
            // Standard output is the wire, and a crash must leave no file.
            "-Xlog:disable",
            "-XX:+DisplayVMOutputToStderr",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash");

    private final Path temporaryFolder;
    private final Semaphore turns =
            new Semaphore(Math.min(MOST, Runtime.getRuntime().availableProcessors()), true);
    private final Deque<Child> idle = new ConcurrentLinkedDeque<>();

    /** Libraries are unpacked in the folder, for as long as it takes to load them. */
    public Workers(Path temporaryFolder) {
        this.temporaryFolder = temporaryFolder;
    }

    public Parse parse(Dialect dialect, byte[] text, boolean withUses) throws Unloadable {
        Wire.Request request = new Wire.Request(dialect, withUses, text);
        turns.acquireUninterruptibly();
        try {
            Child waiting = idle.poll();
            Parse parse = ask(waiting == null ? start() : waiting, request);
            // The worker may have ended while it waited, or have been damaged by an earlier text.
            boolean crashed = parse instanceof Parse.Abandoned(Lapse reason) && reason == Lapse.CRASH;
            return crashed ? ask(start(), request) : parse;
        } finally {
            turns.release();
        }
    }

    private Parse ask(Child child, Wire.Request request) throws Unloadable {
        try {
            child.wire.writeRequest(request);
            String problem = child.wire.readProblem();
            if (!problem.isEmpty()) {
                idle.push(child);
                throw new Unloadable(problem);
            }
            Parse parse = child.wire.readParse();
            idle.push(child);
            return parse;
        } catch (IOException _) {
            int status = child.process.destroyForcibly().onExit().join().exitValue();
            return new Parse.Abandoned(status == Worker.TOO_SLOW ? Lapse.SLOW : Lapse.CRASH);
        }
    }

    private Child start() {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString());
        builder.command().addAll(OPTIONS);
        builder.command()
                .addAll(List.of(
                        "-Djava.io.tmpdir=" + temporaryFolder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Worker.class.getName()));
        // These are meant for the server, and may clash with the options above.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        try {
            Process process =
                    builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
            return new Child(process, new Wire(process.getInputStream(), process.getOutputStream()));
        } catch (IOException e) {
            throw Failure.unavailable("cannot start a worker for tree-sitter: " + e.getMessage(), e);
        }
    }
}
