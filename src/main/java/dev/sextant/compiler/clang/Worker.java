package dev.sextant.compiler.clang;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** The child JVM that holds libclang. It reads units from standard input and writes their results to standard output. */
final class Worker {
    /** clang recurses as deeply as the code nests. */
    private static final long STACK_BYTES = 256L << 20;

    private final Wire wire =
            new Wire(new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out));
    private final BlockingQueue<Unit> units = new LinkedBlockingQueue<>();
    private final BlockingQueue<Charset> encodings = new LinkedBlockingQueue<>();

    private Worker() {}

    public static void main(String[] arguments) {
        new Worker().listen();
    }

    /** Keeps reading while a unit is parsed: the pipe closes when the parent dies, however it dies. */
    private void listen() {
        try {
            Wire.Setup setup = wire.readSetup();
            Thread.ofPlatform().stackSize(STACK_BYTES).start(() -> parseAll(setup));
            while (true) {
                wire.readUnitOrEncoding(units::add, encodings::add);
            }
        } catch (IOException parentIsGone) {
            Runtime.getRuntime().halt(0);
        }
    }

    private void parseAll(Wire.Setup setup) {
        try {
            TranslationUnit.load();
            UnitParser parser = new UnitParser(setup, this::encodingOf);
            wire.writeReady();
            while (true) {
                wire.writeResult(parser.parse(units.take()));
            }
        } catch (IOException | InterruptedException | RuntimeException | Error e) {
            System.err.println(e instanceof ExceptionInInitializerError ? e.getCause() : e);
            Runtime.getRuntime().halt(1);
        }
    }

    private Charset encodingOf(String path) {
        try {
            wire.askEncoding(path);
            return encodings.take();
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException("the parent did not give the encoding of " + path, e);
        }
    }
}
