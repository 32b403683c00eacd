package dev.sextant.history;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** Remembers slow answers. Those who ask the same at once share one run, and hold up nobody who asks something else. */
final class Memo<K, V> {
    private static final int BYTES_OF_A_KEY = 512;

    private final AsyncCache<K, V> cache;

    Memo(long bytes, Duration life, ToIntFunction<V> bytesOf) {
        cache = Caffeine.newBuilder()
                .maximumWeight(bytes)
                .<K, V>weigher((_, value) -> BYTES_OF_A_KEY + bytesOf.applyAsInt(value))
                .expireAfterWrite(life)
                .executor(Runnable::run)
                .buildAsync();
    }

    V get(K key, Supplier<V> work) {
        CompletableFuture<V> own = new CompletableFuture<>();
        CompletableFuture<V> earlier = cache.asMap().putIfAbsent(key, own);
        if (earlier != null) {
            try {
                return earlier.join();
            } catch (CancellationException failed) {
                return work.get();
            }
        }
        try {
            V value = work.get();
            own.complete(value);
            return value;
        } finally {
            // Forgets a failure, which the cache would write to the log if it were told of it.
            own.cancel(false);
        }
    }
}
