package dev.sextant.compiler.clang;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** The child JVM that holds libclang. It reads units from standard input and writes their results to standard output. */
final class Worker {
    /** clang recurses as deeply as the code nests. */
    private static final long STACK_BYTES = 256L << 20;

    private Worker() {}

    /** Keeps reading while a unit is parsed: the pipe closes when the parent dies, however it dies. */
    public static void main(String[] arguments) {
        Wire wire = new Wire(new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out));
        BlockingQueue<Unit> units = new LinkedBlockingQueue<>();
        try {
            Wire.Setup setup = wire.readSetup();
            Thread.ofPlatform().stackSize(STACK_BYTES).start(() -> parseAll(setup, units, wire));
            while (true) {
                units.add(wire.readUnit());
            }
        } catch (IOException parentIsGone) {
            Runtime.getRuntime().halt(0);
        }
    }

    private static void parseAll(Wire.Setup setup, BlockingQueue<Unit> units, Wire wire) {
        try {
            TranslationUnit.load();
            UnitParser parser = new UnitParser(setup);
            wire.writeReady();
            while (true) {
                wire.writeResult(parser.parse(units.take()));
            }
        } catch (IOException | InterruptedException | RuntimeException | Error e) {
            System.err.println(e instanceof ExceptionInInitializerError ? e.getCause() : e);
            Runtime.getRuntime().halt(1);
        }
    }
}
