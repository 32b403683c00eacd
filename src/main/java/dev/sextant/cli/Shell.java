package dev.sextant.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.model.Failure;
import dev.sextant.source.Reasons;
import java.io.BufferedOutputStream;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * What a command runs in: its output, its folder and its environment.
 *
 * @param out takes answers
 * @param err takes progress, notes and errors
 * @param interactive whether a person is looking at a terminal
 */
record Shell(OutputStream out, PrintStream err, boolean interactive, Path folder, Map<String, String> environment) {
    /** Standard output refused what was written to it. */
    static final class OutputClosed extends RuntimeException {
        private static final long serialVersionUID = 1;

        OutputClosed(IOException cause) {
            super("cannot write the output: " + Reasons.of(cause), cause);
        }

        boolean isBrokenPipe() {
            return String.valueOf(getMessage()).endsWith("Broken pipe");
        }
    }

    static Shell ofThisProcess() {
        // Not System.out, which hides errors: a search must end when its reader leaves.
        return new Shell(
                new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                Optional.ofNullable(System.console())
                                .filter(Console::isTerminal)
                                .isPresent()
                        && !"dumb".equals(System.getenv("TERM")),
                Path.of("").toAbsolutePath(),
                System.getenv());
    }

    /** Prints one line of an answer, in which nothing can act on a terminal. */
    void say(String line) {
        print(Printable.of(line));
    }

    /** Prints a line that is {@link Printable} already, but for its styles. */
    void print(CharSequence line) {
        write((line + "\n").getBytes(UTF_8));
    }

    void write(byte[] bytes) {
        try {
            out.write(bytes);
        } catch (IOException e) {
            throw new OutputClosed(e);
        }
    }

    void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw new OutputClosed(e);
        }
    }

    /** Prints one line of error or warning. */
    void complain(String message) {
        try {
            out.flush(); // so that it follows the answer that it is about
        } catch (IOException _) {
            // the complaint matters more, and may be about this very fault
        }
        err.println("sextant: " + Printable.of(message));
    }

    Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
    }

    Path home() {
        return Path.of(variable("HOME").orElse(System.getProperty("user.home")));
    }

    /** A path that a user typed, made absolute. A leading {@code ~} is expanded, as shells leave it after {@code =}. */
    Path resolve(Path base, String typed) {
        try {
            boolean underHome = typed.equals("~") || typed.startsWith("~/");
            return (underHome ? home().resolve("." + typed.substring(1)) : base.resolve(typed)).normalize();
        } catch (InvalidPathException e) {
            throw Failure.badInput("'" + typed + "' is not a path: " + e.getReason());
        }
    }

    Path resolve(String typed) {
        return resolve(folder, typed);
    }
}
