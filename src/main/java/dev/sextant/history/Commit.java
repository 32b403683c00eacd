package dev.sextant.history;

import java.time.Instant;
import java.util.List;

/** A commit. The parents of a shallow clone's oldest commits are unknown, and so left out. */
public record Commit(String id, List<String> parents, Signature author, Signature committer, String message) {
    private static final int SHORT_ID = 8;

    public record Signature(String name, String email, Instant time) {
        public String nameAndEmail() {
            return name + " <" + email + ">";
        }
    }

    public static String shorten(String id) {
        return id.substring(0, Math.min(id.length(), SHORT_ID));
    }

    public String shortId() {
        return shorten(id);
    }

    /** The message's first line. */
    public String subject() {
        return message.lines().findFirst().orElse("");
    }

    /** The message after its first line. */
    public String body() {
        return message.substring(subject().length()).replaceFirst("^[\r\n]+", "");
    }
}
