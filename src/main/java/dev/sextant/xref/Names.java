package dev.sextant.xref;

/** Qualified names, whose parts are joined by {@code ::}. */
final class Names {
    private static final String SEPARATOR = "::";

    private Names() {}

    static String join(String container, String name) {
        return container.isEmpty() ? name : container + SEPARATOR + name;
    }

    static String last(String qualified) {
        int separator = qualified.lastIndexOf(SEPARATOR);
        return separator < 0 ? qualified : qualified.substring(separator + SEPARATOR.length());
    }

    /** All but the last part; empty for a plain name. */
    static String outer(String qualified) {
        return qualified.substring(0, Math.max(0, qualified.lastIndexOf(SEPARATOR)));
    }

    static boolean endsWith(String qualified, String parts) {
        int start = qualified.length() - parts.length();
        return !parts.isEmpty()
                && qualified.endsWith(parts)
                && (start == 0 || qualified.startsWith(SEPARATOR, start - SEPARATOR.length()));
    }

    /** Whether both may name one class, as {@code db::Table} and, after {@code using namespace db}, {@code Table} do. */
    static boolean agree(String one, String other) {
        return endsWith(one, other) || endsWith(other, one);
    }
}
