package dev.sextant.compiler.javac;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.model.Failure;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The parent's end of one {@link Worker}. */
final class WorkerProcess implements AutoCloseable {
    static final long HEAP_BYTES = 2L << 30;

    private static final List<String> JVM_OPTIONS = List.of(
            "-XX:+UseParallelGC",
            "-XX:ParallelGCThreads=2",
            "-XX:ReservedCodeCacheSize=240m",
            "-Xms512m",
            "-Xmn256m",
            "-Xmx" + HEAP_BYTES,
            "-XX:+ExitOnOutOfMemoryError",
            // Standard output carries the replies, and a crash must leave no file behind.
            "-Xlog:disable",
            "-XX:+DisplayVMOutputToStderr",
            "-XX:-UsePerfData",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash");

    private final Process process;
    private final ObjectOutputStream requests;

    /** Bounded, so that a worker waits for a parent that is busy. */
    private final BlockingQueue<Reply> replies = new ArrayBlockingQueue<>(64);

    private final Thread reader = Thread.ofPlatform().daemon().unstarted(this::read);
    private final Thread listener = Thread.ofPlatform().daemon().unstarted(this::keepLastComplaint);
    private volatile String complaint = "";
    private @Nullable Layout layout;

    private WorkerProcess(Process process) throws IOException {
        this.process = process;
        this.requests = new ObjectOutputStream(process.getOutputStream());
    }

    /** The JVM's optimising compiler repays its cost only on a long job. */
    static WorkerProcess start(Path project, boolean optimising) {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString());
        builder.command().addAll(JVM_OPTIONS);
        builder.command().addAll(Internals.JVM_OPTIONS);
        if (!optimising) {
            builder.command().add("-XX:TieredStopAtLevel=1");
        }
        builder.command()
                .addAll(List.of(
                        "-cp", System.getProperty("java.class.path"), Worker.class.getName(), project.toString()));
        // These are meant for the server, and may clash with the options above.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        try {
            WorkerProcess worker = new WorkerProcess(builder.start());
            worker.listener.start();
            worker.reader.start();
            return worker;
        } catch (IOException e) {
            throw Failure.unavailable("cannot start a worker for javac: " + e.getMessage(), e);
        }
    }

    /** Sends the layout, unless the worker has it. */
    void use(Layout next) {
        if (!next.equals(layout)) {
            layout = next;
            send(new Request.Use(next));
        }
    }

    void send(Request request) {
        try {
            requests.writeObject(request);
            requests.reset();
            requests.flush();
        } catch (IOException e) {
            process.toHandle().destroyForcibly(); // the next reply says how it ended
        }
    }

    /** A worker that takes longer is ended. */
    Reply next(Duration limit) throws InterruptedException {
        Reply reply = replies.poll(limit.toNanos(), TimeUnit.NANOSECONDS);
        if (reply == null) {
            close();
            return new Reply.Failed("it took more than " + limit.toSeconds() + " s");
        }
        return reply;
    }

    boolean isAlive() {
        return process.isAlive();
    }

    private void read() {
        try {
            try (ObjectInputStream in = new ObjectInputStream(process.getInputStream())) {
                while (true) {
                    replies.put((Reply) in.readObject());
                }
            } catch (IOException | ClassNotFoundException e) {
                listener.join(Duration.ofSeconds(1));
                process.toHandle().destroyForcibly();
                replies.put(new Reply.Failed("its JVM ended with status " + process.waitFor()
                        + (complaint.isEmpty() ? "" : ": " + complaint)));
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private void keepLastComplaint() {
        try (var lines = process.errorReader(UTF_8)) {
            lines.lines().filter(line -> !line.isBlank()).forEach(line -> complaint = SourceText.clipped(line, 300));
        } catch (IOException | UncheckedIOException e) {
            complaint = "its messages were lost: " + e.getMessage();
        }
    }

    @Override
    public void close() {
        reader.interrupt();
        process.destroyForcibly().onExit().join();
    }
}
