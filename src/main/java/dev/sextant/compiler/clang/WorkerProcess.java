package dev.sextant.compiler.clang;

import dev.sextant.compiler.clang.UnitResult.Outcome;
import dev.sextant.compiler.clang.UnitResult.Problem;
import dev.sextant.model.Failure;
import dev.sextant.process.ChildJvm;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/** The parent's end of one {@link Worker}. */
final class WorkerProcess implements AutoCloseable {
    private static final Duration START_LIMIT = Duration.ofMinutes(2);

    /** The JVM's optimising compiler costs a worker some seconds, and then halves the time that it spends in Java. */
    private static final int UNITS_TO_REPAY_OPTIMISING = 40;

    private static final List<String> JVM_OPTIONS = List.of(
            "--enable-native-access=ALL-UNNAMED",
            "-XX:+UseSerialGC",
            // Nearly all that a unit allocates lives until the unit ends, so frequent collections would only copy it.
            "-Xmn256m",
            "-Xms384m",
            "-Xmx2g",
            // A native call unfolds into much code. Compiling it once, not in each caller, halves the compiler's time.
            "-XX:CompileCommand=quiet",
            "-XX:CompileCommand=dontinline," + Native.class.getName() + "::*");

    /** libclang's signal handlers break the JVM's, and its own threads have too little stack. */
    private static final Map<String, String> ENVIRONMENT =
            Map.of("LIBCLANG_DISABLE_CRASH_RECOVERY", "1", "LIBCLANG_NOTHREADS", "1");

    private final ChildJvm process;
    private final Wire wire;

    private WorkerProcess(ChildJvm process) {
        this.process = process;
        this.wire = new Wire(process.replies(), process.requests());
    }

    static WorkerProcess start(Libclang libclang, SourceRoots roots, int expectedUnits) throws InterruptedException {
        List<String> options = new ArrayList<>(JVM_OPTIONS);
        if (expectedUnits < UNITS_TO_REPAY_OPTIMISING) {
            options.add(ChildJvm.QUICK_COMPILER_ONLY);
        }
        options.add("-D" + Native.LIBRARY_PROPERTY + "=" + libclang.library());
        WorkerProcess worker = new WorkerProcess(ChildJvm.start("libclang", Worker.class, options, ENVIRONMENT));
        try {
            return worker.within(START_LIMIT, () -> {
                worker.wire.writeSetup(new Wire.Setup(libclang.resources(), roots));
                worker.wire.readReady();
                return worker;
            });
        } catch (ExecutionException | TimeoutException e) {
            throw Failure.unavailable(
                    "cannot load " + libclang.library() + " (" + worker.process.ending()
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
                            "libclang crashed or was killed (" + process.ending() + ")",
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

    @Override
    public void close() {
        process.close();
    }
}
