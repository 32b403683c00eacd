package dev.sextant.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sextant.model.Failure;
import dev.sextant.store.Snapshot;
import dev.sextant.trace.Paste;
import dev.sextant.trace.Traces;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;

/** Serves {@code /trace}. The server keeps no paste: an address holds the whole text, compressed. */
record TracePages(Snapshots snapshots, Traces traces) {
    /** Common proxies refuse a request line, or a reply's headers, of over 4 KB unless they are told otherwise. */
    private static final int LONGEST_PACKED = 3000;

    void page(Context context) {
        show(
                context,
                new Paste(new Parameters(context)
                        .text("z")
                        .map(TracePages::unpack)
                        .orElse("")),
                true);
    }

    void post(Context context) {
        if (!context.isFormUrlencoded()) {
            throw Failure.badInput("a trace is posted as the field text of a URL-encoded form");
        }
        String text;
        try {
            text = context.formParam("text");
        } catch (HttpResponseException refusal) {
            throw refusal.getStatus() == HttpStatus.CONTENT_TOO_LARGE.getCode() ? Paste.tooLarge() : refusal;
        }
        if (text == null) {
            throw Failure.badInput("the field text is missing, or holds a % that starts no escape");
        }
        reply(context, text);
    }

    /** Sends the browser on to the text's own address, or shows it here if it is too long for one. */
    void reply(Context context, String text) {
        Paste paste = new Paste(text);
        String packed = pack(text);
        if (packed.length() <= LONGEST_PACKED) {
            context.redirect(Urls.with(Urls.trace(), "z", packed), HttpStatus.SEE_OTHER);
        } else {
            show(context, paste, false);
        }
    }

    private void show(Context context, Paste paste, boolean addressed) {
        try (Snapshot snapshot = snapshots.open(new Parameters(context))) {
            Replies.page(context, "trace", new TracePage(paste, traces.read(snapshot, paste), addressed));
        }
    }

    static String pack(String text) {
        try (InputStream packed = new DeflaterInputStream(new ByteArrayInputStream(text.getBytes(UTF_8)))) {
            return Base64.getUrlEncoder().withoutPadding().encodeToString(packed.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String unpack(String packed) {
        try (InputStream text = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getUrlDecoder().decode(packed)))) {
            return new String(text.readNBytes(Paste.MOST_BYTES + 1), UTF_8);
        } catch (IOException | IllegalArgumentException damaged) {
            throw Failure.badInput("this address was cut short or changed; copy it whole, or paste the trace again");
        }
    }
}
