package dev.sextant.indexing;

import dev.sextant.store.StoreWriter;
import java.lang.reflect.Proxy;
import java.util.concurrent.CancellationException;

/** Ends a run as a kill would, at a chosen point. */
final class Dying {
    private Dying() {}

    /** The real writer, which throws a {@link CancellationException} once it has carried out the named method. */
    static StoreWriter after(String last, StoreWriter writer) {
        return (StoreWriter) Proxy.newProxyInstance(
                Dying.class.getClassLoader(), new Class<?>[] {StoreWriter.class}, (_, method, arguments) -> {
                    Object result = method.invoke(writer, arguments);
                    if (method.getName().equals(last)) {
                        throw new CancellationException();
                    }
                    return result;
                });
    }
}
