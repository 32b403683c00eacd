package dev.sextant.compiler.javac;

import dev.sextant.model.Failure;
import dev.sextant.process.ChildJvm;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
            // What outlives one collection is a tree or a symbol, and lives until the batch ends.
            "-XX:MaxTenuringThreshold=0",
            "-Xmn256m",
            "-Xmx" + HEAP_BYTES);

    private static final List<String> FOR_A_SHORT_JOB = List.of("-Xms512m", ChildJvm.QUICK_COMPILER_ONLY);

    private static final List<String> FOR_A_LONG_JOB = List.of(
            "-Xms1536m",
            // javac has thousands of warm methods. In smaller units they are optimised much sooner, and nearly as well.
            "-XX:MaxInlineLevel=5",
            "-XX:FreqInlineSize=80",
            "-XX:InlineSmallCode=800");

    private final ChildJvm process;
    private final ObjectOutputStream requests;

    /** Bounded, so that a worker waits for a parent that is busy. */
    private final BlockingQueue<Reply> replies = new ArrayBlockingQueue<>(64);

    private final Thread reader = Thread.ofPlatform().daemon().unstarted(this::read);
    private @Nullable Layout layout;

    private WorkerProcess(ChildJvm process) throws IOException {
        this.process = process;
        this.requests = new ObjectOutputStream(process.requests());
    }

    /** The JVM's optimising compiler repays its cost only on a long job. */
    static WorkerProcess start(Path project, boolean optimising) {
        List<String> options = new ArrayList<>(JVM_OPTIONS);
        options.addAll(Internals.JVM_OPTIONS);
        options.addAll(optimising ? FOR_A_LONG_JOB : FOR_A_SHORT_JOB);
        try {
            WorkerProcess worker =
                    new WorkerProcess(ChildJvm.start("javac", Worker.class, options, Map.of(), project.toString()));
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
            process.close(); // the next reply says how it ended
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
            try (ObjectInputStream in = new ObjectInputStream(process.replies())) {
                while (true) {
                    replies.put((Reply) in.readObject());
                }
            } catch (IOException | ClassNotFoundException e) {
                replies.put(new Reply.Failed("its JVM ended with " + process.ending()));
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        reader.interrupt();
        process.close();
    }
}
