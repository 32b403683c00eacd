package dev.sextant.syntax.treesitter;

import dev.sextant.model.Lapse;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;

/**
 * The child process, which answers requests until its input ends. It keeps its own time, so that a grammar that never
 * returns does not outlive a server that was killed.
 */
final class Worker {
    /** The exit status when a parse took too long. */
    static final int TOO_SLOW = 75;

    /** How long it waits for a request, or for a grammar to load. */
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private static final Duration TICK = Duration.ofMillis(250);

    private record Deadline(long nanos, int exitStatus) {
        static Deadline after(Duration time, int exitStatus) {
            return new Deadline(System.nanoTime() + time.toNanos(), exitStatus);
        }
    }

    private final Wire wire =
            new Wire(new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out));
    private final Map<String, Parser> parsers = new HashMap<>();
    private volatile Deadline deadline = Deadline.after(PATIENCE, 0);

    private Worker() {}

    public static void main(String[] arguments) throws Throwable {
        Worker worker = new Worker();
        Thread.ofPlatform().daemon().start(worker::keepTime);
        while (true) {
            worker.answer();
        }
    }

    private void answer() throws Throwable {
        Wire.Request request = wire.readRequest();
        deadline = Deadline.after(PATIENCE, 0);
        Parser parser = parsers.get(request.dialect().grammar());
        if (parser == null) {
            try {
                parser = new Parser(request.dialect());
            } catch (RuntimeException | LinkageError e) {
                Throwable cause = e instanceof LinkageError ? Objects.requireNonNullElse(e.getCause(), e) : e;
                wire.writeProblem(Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
                return;
            }
            parsers.put(request.dialect().grammar(), parser);
        }
        wire.writeProblem("");
        long seconds = Lapse.SECONDS + (((long) Lapse.SECONDS_A_MEGABYTE * request.text().length) >> 20);
        deadline = Deadline.after(Duration.ofSeconds(seconds), TOO_SLOW);
        Parse parse = parser.parse(request.text(), request.withUses());
        deadline = Deadline.after(PATIENCE, 0);
        wire.writeParse(parse);
    }

    private void keepTime() {
        Deadline current = deadline;
        for (; System.nanoTime() - current.nanos < 0; current = deadline) {
            LockSupport.parkNanos(TICK.toNanos());
        }
        Runtime.getRuntime().halt(current.exitStatus);
    }
}
