package dev.sextant.model;

import java.time.Duration;

/** The moment at which a piece of work must stop. Long loops call {@link #check} now and then, from any thread. */
public final class Deadline {
    /** Thrown by {@link #check}; whoever set the deadline catches it and says that the answer is incomplete. */
    public static final class Passed extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Passed() {
            super("the time limit passed", null, false, false);
        }
    }

    private final long start = System.nanoTime();
    private volatile long allowedNanos;

    private Deadline(long allowedNanos) {
        this.allowedNanos = allowedNanos;
    }

    public static Deadline after(Duration allowed) {
        return new Deadline(allowed.toNanos());
    }

    public static Deadline never() {
        return new Deadline(Long.MAX_VALUE);
    }

    public void check() {
        if (System.nanoTime() - start > allowedNanos) {
            throw new Passed();
        }
    }

    /** Stops work whose result nobody waits for any more. */
    public void cancel() {
        allowedNanos = -1;
    }
}
