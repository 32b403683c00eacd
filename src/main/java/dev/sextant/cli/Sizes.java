package dev.sextant.cli;

import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** Numbers as a summary words them. */
final class Sizes {
    private static final List<String> UNITS = List.of("bytes", "kB", "MB", "GB", "TB");

    private Sizes() {}

    static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    static String bytes(long bytes) {
        if (bytes < 1000) {
            return count(bytes, "byte");
        }
        int unit = Math.min((int) Math.log10((double) bytes) / 3, UNITS.size() - 1);
        return String.format(Locale.ROOT, "%.1f %s", bytes / Math.pow(1000, unit), UNITS.get(unit));
    }

    static String seconds(Duration time) {
        return String.format(Locale.ROOT, "%.1f s", time.toMillis() / 1000.0);
    }
}
