package dev.sextant.xref;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.List;

/** Packs fields into one word that is safe in an address. They are joined by NUL, which no path or name holds. */
final class Opaque {
    private Opaque() {}

    static String pack(String... fields) {
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(String.join("\0", fields).getBytes(UTF_8));
    }

    /** Throws {@link IllegalArgumentException} unless the word holds that many fields. */
    static List<String> unpack(String word, int count) {
        List<String> fields = List.of(new String(Base64.getUrlDecoder().decode(word), UTF_8).split("\0", -1));
        if (fields.size() != count) {
            throw new IllegalArgumentException(fields.size() + " fields");
        }
        return fields;
    }
}
