package dev.sextant.compiler.clang;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.compiler.clang.UnitResult.Outcome;
import dev.sextant.compiler.clang.UnitResult.Problem;
import dev.sextant.model.Failure;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/** The parent's end of one {@link Worker}. */
final class WorkerProcess implements AutoCloseable {
    private static final Duration START_LIMIT = Duration.ofMinutes(2);
    private static final int MAX_COMPLAINT = 300;

    /** The JVM's optimising compiler costs a worker some seconds, and then halves the time that it spends in Java. */
    private static final int UNITS_TO_REPAY_OPTIMISING = 40;

    private static final List<String> JVM_OPTIONS = List.of(
            "--enable-native-access=ALL-UNNAMED",
            "-XX:+UseSerialGC",
            // Nearly all that a unit allocates lives until the unit ends, so frequent collections would only copy it.
            "-Xmn256m",
            "-Xms384m",
            "-Xmx2g",
            "-XX:+ExitOnOutOfMemoryError",
            // A native call unfolds into much code. Compiling it once, not in each caller, halves the compiler's time.
            "-XX:CompileCommand=quiet",
            "-XX:CompileCommand=dontinline," + Native.class.getName() + "::*",
            // Standard output carries the results, and a crash must leave no file behind.
            "-Xlog:disable",
            "-XX:+DisplayVMOutputToStderr",
            "-XX:-UsePerfData",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash");

    private final Process process;
    private final Wire wire;
    private volatile String complaint = "";
    private final Thread listener;

    private WorkerProcess(Process process) {
        this.process = process;
        this.wire = new Wire(process.getInputStream(), process.getOutputStream());
        this.listener = Thread.ofPlatform().daemon().unstarted(this::keepLastComplaint);
    }

    static WorkerProcess start(Libclang libclang, SourceRoots roots, int expectedUnits) throws InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(JVM_OPTIONS);
        if (expectedUnits < UNITS_TO_REPAY_OPTIMISING) {
            command.add("-XX:TieredStopAtLevel=1");
        }
        command.add("-D" + Native.LIBRARY_PROPERTY + "=" + libclang.library());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Worker.class.getName()));
        ProcessBuilder builder = new ProcessBuilder(command);
        // libclang's signal handlers break the JVM's, and its own threads have too little stack.
        builder.environment().put("LIBCLANG_DISABLE_CRASH_RECOVERY", "1");
        builder.environment().put("LIBCLANG_NOTHREADS", "1");
        // These are meant for the server, and may clash with the options above.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        WorkerProcess worker;
        try {
            worker = new WorkerProcess(builder.start());
        } catch (IOException e) {
            throw Failure.unavailable("cannot start a worker for libclang: " + e.getMessage(), e);
        }
        worker.listener.start();
        try {
            return worker.within(START_LIMIT, () -> {
                worker.wire.writeSetup(new Wire.Setup(libclang.resources(), roots));
                worker.wire.readReady();
                return worker;
            });
        } catch (ExecutionException | TimeoutException e) {
            throw Failure.unavailable(
                    "cannot load " + libclang.library() + " (" + worker.ending()
                            + "); install it again, or name another in " + Libclang.VARIABLE,
                    e);
        }
    }

    UnitResult parse(Unit unit, Function<String, Charset> encodings, Duration timeLimit) throws InterruptedException {
        try {
            return within(timeLimit, () -> {
                wire.writeUnit(unit);
                return wire.readResult(unit, encodings);
            });
        } catch (TimeoutException e) {
            return UnitResult.failed(
                    unit,
                    Outcome.TIMED_OUT,
                    new Problem(
                            "libclang did not finish within " + timeLimit.toSeconds() + " s",
                            "Raise the source's unit-seconds setting, or take this file out of the database."));
        } catch (ExecutionException e) {
            return UnitResult.failed(
                    unit,
                    Outcome.CRASHED,
                    new Problem(
                            "libclang crashed or was killed (" + ending() + ")",
                            "Install a newer libclang, or check that the machine has memory to spare."));
        }
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** On a thread of its own, because reading a pipe has no time limit and cannot be interrupted. Failing is fatal. */
    private <T> T within(Duration limit, Callable<T> exchange)
            throws InterruptedException, ExecutionException, TimeoutException {
        FutureTask<T> task = new FutureTask<>(exchange);
        Thread.ofPlatform().daemon().start(task);
        try {
            return task.get(limit.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException | ExecutionException | TimeoutException e) {
            close();
            throw e;
        }
    }

    private String ending() throws InterruptedException {
        listener.join(Duration.ofSeconds(1));
        return "exit status " + process.exitValue() + (complaint.isEmpty() ? "" : ": " + complaint);
    }

    private void keepLastComplaint() {
        try (var lines = process.errorReader(UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (!line.isBlank()) {
                    complaint = line.substring(0, Math.min(line.length(), MAX_COMPLAINT));
                }
            }
        } catch (IOException e) {
            complaint = "its messages were lost: " + e.getMessage();
        }
    }

    @Override
    public void close() {
        // Through the handle, which leaves the pipes open for the last words to be read.
        process.toHandle().destroyForcibly();
        process.onExit().join();
    }
}
