package dev.sextant.xref;

import dev.sextant.model.Failure;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Lets only a few threads at a time do work that takes much memory. */
public final class Turns {
    private static final int PATIENCE_SECONDS = 30;

    private final Semaphore free;
    private final String work;

    /** The work is named as in "the server is busy with …". */
    public Turns(int atOnce, String work) {
        this.free = new Semaphore(atOnce, true);
        this.work = work;
    }

    public void run(Runnable task) {
        take(() -> {
            task.run();
            return task;
        });
    }

    public <T> T take(Supplier<T> task) {
        try {
            if (!free.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                throw Failure.unavailable("the server is busy with " + work + "; try again shortly");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Failure.unavailable("the server is stopping", e);
        }
        try {
            return task.get();
        } finally {
            free.release();
        }
    }
}
