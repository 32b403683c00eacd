package dev.sextant.compiler.javac;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The child JVM that holds javac. It reads requests from standard input, and writes replies to standard output. */
final class Worker {
    /** javac recurses as deeply as the code nests. */
    private static final long STACK_BYTES = 64L << 20;

    private final Path project;
    private final BlockingQueue<Request> requests = new LinkedBlockingQueue<>();
    private final ObjectOutputStream out =
            new ObjectOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    private @Nullable Layout layout;

    private Worker(Path project) throws IOException {
        this.project = project;
    }

    /** Keeps reading while javac works: the pipe closes when the parent dies, however it dies. */
    public static void main(String[] arguments) throws ClassNotFoundException {
        System.setOut(System.err);
        try {
            Worker worker = new Worker(Path.of(arguments[0]));
            Thread.ofPlatform().stackSize(STACK_BYTES).start(worker::serve);
            ObjectInputStream in = new ObjectInputStream(System.in);
            while (true) {
                worker.requests.add((Request) in.readObject());
            }
        } catch (IOException parentIsGone) {
            Runtime.getRuntime().halt(0);
        }
    }

    private void serve() {
        try {
            Javac javac = new Javac(project);
            while (true) {
                Request request = requests.take();
                try {
                    answer(request, javac);
                } catch (IOException | RuntimeException | StackOverflowError | AssertionError e) {
                    reply(new Reply.Failed(causeOf(e)));
                }
            }
        } catch (IOException | InterruptedException | RuntimeException | Error e) {
            System.err.println(e);
            Runtime.getRuntime().halt(1);
        }
    }

    private void answer(Request request, Javac javac) throws IOException {
        switch (request) {
            case Request.ReadPoms(List<String> paths, String repository) ->
                reply(new Reply.Modules(MavenModules.read(project, paths, new LocalRepository(repository))));
            case Request.Parse(List<JavaFile> files) -> javac.outline(files, this::reply);
            case Request.Use(Layout next) -> layout = next;
            case Request.Analyse(List<JavaFile> files) -> javac.analyse(files, requireNonNull(layout), this::reply);
        }
    }

    private static String causeOf(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        return cause instanceof StackOverflowError
                ? "the code nests too deeply"
                : cause
                        + Stream.of(cause.getStackTrace())
                                .limit(1)
                                .map(it -> " at " + it)
                                .collect(Collectors.joining());
    }

    private void reply(Reply reply) {
        try {
            out.writeObject(reply);
            out.reset(); // or the stream would keep every reply
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
