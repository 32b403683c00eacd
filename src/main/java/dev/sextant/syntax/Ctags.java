package dev.sextant.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.model.Words;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Universal Ctags, as children that are started on demand and then kept, one for each core at most. */
final class Ctags implements AutoCloseable {
    /** A larger file gets no definitions from it. */
    static final int LARGEST_FILE = 8 << 20;

    /** Some parsers keep memory from file to file. */
    private static final long BYTES_OF_A_LIFETIME = 64 << 20;

    private static final String CURE =
            "install Universal Ctags (apt-get install universal-ctags), or name it in SEXTANT_CTAGS";

    static final Ctags INSTALLED =
            new Ctags(System.getenv().getOrDefault("SEXTANT_CTAGS", "ctags"), Duration.ofSeconds(20));

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(INSTALLED::close));
    }

    private final String program;
    private final Duration patience;
    private final Semaphore turns = new Semaphore(Runtime.getRuntime().availableProcessors());
    private final Deque<CtagsProcess> idle = new ConcurrentLinkedDeque<>();
    private final Set<CtagsProcess> running = ConcurrentHashMap.newKeySet();
    private final AtomicInteger failures = new AtomicInteger();
    private @Nullable String release;
    private volatile boolean broken;
    private volatile boolean closed;

    /** The patience is for one file. */
    Ctags(String program, Duration patience) {
        this.program = program;
        this.patience = patience;
    }

    /** What it says of its version; empty if it is missing, of another make, or fails on any text. */
    synchronized String release() {
        if (release == null) {
            release = askRelease();
        }
        return broken ? "" : release;
    }

    private String askRelease() {
        Process process;
        try {
            process = new ProcessBuilder(program, "--options=NONE", "--version")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException missing) {
            return "";
        }
        try (InputStream out = process.getInputStream()) {
            boolean ended = process.waitFor(patience.toMillis(), TimeUnit.MILLISECONDS);
            String said = ended ? new String(out.readAllBytes(), UTF_8) : "";
            return said.startsWith("Universal Ctags") && said.contains("+interactive") ? said : "";
        } catch (IOException e) {
            return "";
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return "";
        } finally {
            process.destroyForcibly();
        }
    }

    Optional<String> shortfall() {
        if (release().isEmpty()) {
            return Optional.of("Their definitions need a working ctags; " + CURE);
        }
        return failures.get() == 0
                ? Optional.empty()
                : Optional.of("ctags crashed or hung on " + Words.count(failures.get(), "file")
                        + ", whose definitions are missing; a newer Universal Ctags may read them");
    }

    /** None if ctags is missing or fails. It picks its parser by the name, and opens no such file. */
    List<Tag> tags(String fileName, byte[] text) {
        if (text.length > LARGEST_FILE || release().isEmpty()) {
            return List.of();
        }
        turns.acquireUninterruptibly();
        try {
            Optional<List<Tag>> tags = ask(idle.pollFirst(), fileName, text);
            if (tags.isEmpty()) {
                failures.incrementAndGet();
                // One that fails on an empty text would make every further file wait in vain.
                broken = ask(null, fileName, new byte[0]).isEmpty();
            }
            return tags.orElse(List.of());
        } finally {
            turns.release();
        }
    }

    private Optional<List<Tag>> ask(@Nullable CtagsProcess kept, String fileName, byte[] text) {
        if (closed) {
            return Optional.empty();
        }
        CtagsProcess child = kept;
        try {
            if (child == null || !child.isAlive()) {
                end(child);
                child = new CtagsProcess(program);
                running.add(child);
            }
            List<Tag> tags = child.tags(fileName, text, patience);
            if (child.bytesRead() < BYTES_OF_A_LIFETIME) {
                idle.addFirst(child);
            } else {
                end(child);
            }
            return Optional.of(tags);
        } catch (IOException e) {
            end(child);
            return Optional.empty();
        }
    }

    private void end(@Nullable CtagsProcess child) {
        if (child != null) {
            running.remove(child);
            child.close();
        }
    }

    /** Ends the children, even those that are at work, and starts no more. */
    @Override
    public void close() {
        closed = true;
        running.forEach(CtagsProcess::kill);
    }
}
