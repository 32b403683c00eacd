package dev.sextant.web;

import io.javalin.http.Context;
import io.javalin.http.Header;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The stylesheet, script and images. An address changes with its content, so browsers may keep them for good. */
public final class Asset {
    public static final Asset STYLE = new Asset("sextant.css", "text/css; charset=utf-8");
    public static final Asset SCRIPT = new Asset("sextant.js", "text/javascript; charset=utf-8");
    public static final Asset LOGO = new Asset("logo.svg", "image/svg+xml");
    public static final Asset ICONS = new Asset("icons.svg", "image/svg+xml");

    private final String path;
    private final String type;
    private final byte[] bytes;
    private final String version;

    private Asset(String name, String type) {
        this.path = "/static/" + name;
        this.type = type;
        try (InputStream in = Objects.requireNonNull(Asset.class.getResourceAsStream("static/" + name), name)) {
            this.bytes = in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        this.version = Integer.toHexString(Arrays.hashCode(bytes));
    }

    static List<Asset> all() {
        return List.of(STYLE, SCRIPT, LOGO, ICONS);
    }

    String path() {
        return path;
    }

    public String url() {
        return path + "?" + version;
    }

    void serve(Context context) {
        context.contentType(type)
                .header(Header.CACHE_CONTROL, "max-age=31536000, immutable")
                .result(bytes);
    }
}
